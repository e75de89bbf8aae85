import { mistakes } from 'interview-kata/spec';

function indexAsSize(preorder: number[], inorder: number[]): TreeNode | null {
  function build(rootIndex: number, start: number, end: number): TreeNode | null {
    if (start >= end || rootIndex >= preorder.length) return null;
    const split = inorder.indexOf(preorder[rootIndex]);
    const left = build(rootIndex + 1, start, split);
    const right = build(rootIndex + 1 + split, split + 1, end);
    return new TreeNode(preorder[rootIndex], left, right);
  }
  return build(0, 0, inorder.length);
}

function zeroIsMissing(preorder: number[], inorder: number[]): TreeNode | null {
  if (!preorder[0]) return null;
  const size = inorder.indexOf(preorder[0]);
  const left = zeroIsMissing(preorder.slice(1, size + 1), inorder.slice(0, size));
  const right = zeroIsMissing(preorder.slice(size + 1), inorder.slice(size + 1));
  return new TreeNode(preorder[0], left, right);
}

function assumesSearchTree(preorder: number[]): TreeNode | null {
  if (preorder.length === 0) return null;
  const left = assumesSearchTree(preorder.filter((value) => value < preorder[0]));
  const right = assumesSearchTree(preorder.filter((value) => value > preorder[0]));
  return new TreeNode(preorder[0], left, right);
}

export default mistakes([
  {
    flaw: "uses the root's index in the whole of inorder as the size of its left subtree",
    verdict: 'wrong-answer',
    solution: indexAsSize,
  },
  {
    flaw: "checks whether the root's value is truthy, and so treats a 0 as an empty subtree",
    verdict: 'wrong-answer',
    solution: zeroIsMissing,
  },
  {
    flaw: 'splits the values by size, as if this were a search tree',
    verdict: 'wrong-answer',
    solution: assumesSearchTree,
  },
]);
