import { mistakes } from 'interview-kata/spec';

function inorderPalindrome(root: TreeNode): boolean {
  const inorder = (node: TreeNode | null): number[] =>
    node ? [...inorder(node.left), node.val, ...inorder(node.right)] : [];
  const values = inorder(root);
  return values.join() === values.toReversed().join();
}

function equalHalves(root: TreeNode): boolean {
  function match(left: TreeNode | null, right: TreeNode | null): boolean {
    if (!left || !right) return left === right;
    return left.val === right.val && match(left.left, right.left) && match(left.right, right.right);
  }
  return match(root.left, root.right);
}

function stopsAtFirstGap(root: TreeNode): boolean {
  const pairs = [[root.left, root.right]];
  for (const [left, right] of pairs) {
    if (!left && !right) return true;
    if (!left || !right || left.val !== right.val) return false;
    pairs.push([left.left, right.right], [left.right, right.left]);
  }
  return true;
}

export default mistakes([
  {
    flaw: 'checks only that the inorder values are a palindrome, which ignores the shape',
    verdict: 'wrong-answer',
    solution: inorderPalindrome,
  },
  {
    flaw: 'checks that the two halves are equal, not that they mirror each other',
    verdict: 'wrong-answer',
    solution: equalHalves,
  },
  {
    flaw: 'returns true at the first pair of missing nodes, while other pairs still wait',
    verdict: 'wrong-answer',
    solution: stopsAtFirstGap,
  },
]);
