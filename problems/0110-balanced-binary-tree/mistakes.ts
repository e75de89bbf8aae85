import { mistakes } from 'interview-kata/spec';

function checksOnlyTheRoot(root: TreeNode | null): boolean {
  function height(node: TreeNode | null): number {
    return node === null ? 0 : 1 + Math.max(height(node.left), height(node.right));
  }

  if (root === null) return true;
  if (Math.abs(height(root.left) - height(root.right)) > 1) return false;
  return true;
}

function checksOneSide(root: TreeNode | null): boolean {
  const UNBALANCED = -1;

  function checkedHeight(node: TreeNode | null): number {
    if (node === null) return 0;
    const left = checkedHeight(node.left);
    if (left === UNBALANCED) return UNBALANCED;
    const right = checkedHeight(node.right);
    if (right === UNBALANCED) return UNBALANCED;
    return left - right > 1 ? UNBALANCED : 1 + Math.max(left, right);
  }

  return checkedHeight(root) !== UNBALANCED;
}

function comparesSizes(root: TreeNode | null): boolean {
  function size(node: TreeNode | null): number {
    return node === null ? 0 : 1 + size(node.left) + size(node.right);
  }

  if (root === null) return true;
  if (Math.abs(size(root.left) - size(root.right)) > 1) return false;
  return comparesSizes(root.left) && comparesSizes(root.right);
}

function comparesExtremeDepths(root: TreeNode | null): boolean {
  function depth(node: TreeNode | null, choose: (a: number, b: number) => number): number {
    return node ? 1 + choose(depth(node.left, choose), depth(node.right, choose)) : 0;
  }
  return depth(root, Math.max) - depth(root, Math.min) <= 1;
}

function markerBecomesAHeight(root: TreeNode | null): boolean {
  const UNBALANCED = -1;

  function checkedHeight(node: TreeNode | null): number {
    if (node === null) return 0;
    const left = checkedHeight(node.left);
    const right = checkedHeight(node.right);
    return Math.abs(left - right) > 1 ? UNBALANCED : 1 + Math.max(left, right);
  }

  return checkedHeight(root) !== UNBALANCED;
}

export default mistakes([
  {
    flaw: 'compares the heights only at the root',
    verdict: 'wrong-answer',
    solution: checksOnlyTheRoot,
  },
  {
    flaw: 'notices a left subtree that is too tall, but not a right one',
    verdict: 'wrong-answer',
    solution: checksOneSide,
  },
  {
    flaw: 'compares the numbers of nodes in the subtrees instead of their heights',
    verdict: 'wrong-answer',
    solution: comparesSizes,
  },
  {
    flaw: 'compares the longest way down with the shortest, though in a balanced tree they can differ by more than 1',
    verdict: 'wrong-answer',
    solution: comparesExtremeDepths,
  },
  {
    flaw: 'treats its marker for an unbalanced subtree as a height, and so can lose it on the way up',
    verdict: 'wrong-answer',
    solution: markerBecomesAHeight,
  },
]);
