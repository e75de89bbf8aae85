import { mistakes } from 'interview-kata/spec';

function preorder(node: TreeNode | null): number[] {
  return node ? [node.val, ...preorder(node.left), ...preorder(node.right)] : [];
}

function sortsAsText(root: TreeNode, k: number): number {
  return preorder(root).sort()[k - 1];
}

function countsInPreorder(root: TreeNode, k: number): number {
  return preorder(root)[k - 1];
}

function zeroIsNotFound(root: TreeNode, k: number): number {
  function find(node: TreeNode | null): number {
    if (!node) return -1;
    const found = find(node.left);
    if (found > 0) return found;
    return --k === 0 ? node.val : find(node.right);
  }
  return find(root);
}

function countsFromTheTop(root: TreeNode, k: number): number {
  return preorder(root).sort((a, b) => b - a)[k - 1];
}

export default mistakes([
  {
    flaw: 'sorts with no comparator, which puts 10 before 9',
    verdict: 'wrong-answer',
    solution: sortsAsText,
  },
  {
    flaw: 'counts each node before its left subtree',
    verdict: 'wrong-answer',
    solution: countsInPreorder,
  },
  {
    flaw: 'takes an answer of 0 from the left subtree to mean that nothing was found',
    verdict: 'wrong-answer',
    solution: zeroIsNotFound,
  },
  { flaw: 'finds the kth largest value', verdict: 'wrong-answer', solution: countsFromTheTop },
]);
