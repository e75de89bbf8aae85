import { mistakes } from 'interview-kata/spec';

function comparesInorder(p: TreeNode | null, q: TreeNode | null): boolean {
  const inorder = (node: TreeNode | null): string =>
    node ? `${inorder(node.left)},${node.val},${inorder(node.right)}` : '#';
  return inorder(p) === inorder(q);
}

function comparesPreorderValues(p: TreeNode | null, q: TreeNode | null): boolean {
  const preorder = (node: TreeNode | null): number[] =>
    node ? [node.val, ...preorder(node.left), ...preorder(node.right)] : [];
  return preorder(p).join() === preorder(q).join();
}

function eitherMissingMatches(p: TreeNode | null, q: TreeNode | null): boolean {
  if (!p || !q) return true;
  return (
    p.val === q.val &&
    eitherMissingMatches(p.left, q.left) &&
    eitherMissingMatches(p.right, q.right)
  );
}

function oneSideIsEnough(p: TreeNode | null, q: TreeNode | null): boolean {
  if (!p || !q) return p === q;
  return p.val === q.val && (oneSideIsEnough(p.left, q.left) || oneSideIsEnough(p.right, q.right));
}

export default mistakes([
  {
    flaw: 'compares inorder traversals, which trees of different shapes can share',
    verdict: 'wrong-answer',
    solution: comparesInorder,
  },
  {
    flaw: 'compares the values in preorder, with no record of missing children',
    verdict: 'wrong-answer',
    solution: comparesPreorderValues,
  },
  {
    flaw: 'reports a match as soon as either node is missing',
    verdict: 'wrong-answer',
    solution: eitherMissingMatches,
  },
  {
    flaw: 'returns true when only one pair of subtrees matches',
    verdict: 'wrong-answer',
    solution: oneSideIsEnough,
  },
]);
