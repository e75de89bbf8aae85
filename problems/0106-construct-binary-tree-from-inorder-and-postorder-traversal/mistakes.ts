import { mistakes } from 'interview-kata/spec';

function zeroIsFalsy(inorder: number[], postorder: number[]): TreeNode | null {
  if (!postorder.at(-1)) return null;
  const value = postorder[postorder.length - 1];
  const leftSize = inorder.indexOf(value);
  const left = zeroIsFalsy(inorder.slice(0, leftSize), postorder.slice(0, leftSize));
  const right = zeroIsFalsy(inorder.slice(leftSize + 1), postorder.slice(leftSize, -1));
  return new TreeNode(value, left, right);
}

function buildsLeftFirst(inorder: number[], postorder: number[]): TreeNode | null {
  const indexByValue = new Map(inorder.map((value, index) => [value, index]));
  let nextRoot = postorder.length - 1;
  function build(start: number, end: number): TreeNode | null {
    if (start >= end || nextRoot < 0) return null;
    const node = new TreeNode(postorder[nextRoot--]);
    const split = indexByValue.get(node.val)!;
    node.left = build(start, split);
    node.right = build(split + 1, end);
    return node;
  }

  return build(0, inorder.length);
}

function swapsSubtrees(inorder: number[], postorder: number[]): TreeNode | null {
  if (postorder.length === 0) return null;
  const value = postorder[postorder.length - 1];
  const leftSize = inorder.indexOf(value);
  const left = swapsSubtrees(inorder.slice(0, leftSize), postorder.slice(0, leftSize));
  const right = swapsSubtrees(inorder.slice(leftSize + 1), postorder.slice(leftSize, -1));
  return new TreeNode(value, right, left);
}

export default mistakes([
  {
    flaw: 'treats a subtree whose root has the value 0 as empty',
    verdict: 'wrong-answer',
    solution: zeroIsFalsy,
  },
  {
    flaw: 'reads postorder backwards, but builds the left subtree before the right',
    verdict: 'wrong-answer',
    solution: buildsLeftFirst,
  },
  {
    flaw: 'builds the mirror image of the tree',
    verdict: 'wrong-answer',
    solution: swapsSubtrees,
  },
]);
