import { mistakes } from 'interview-kata/spec';

function stopsAtAMatch(root: TreeNode | null, targetSum: number): number {
  function pathsFrom(node: TreeNode | null, wanted: number): number {
    if (!node) return 0;
    if (node.val === wanted) return 1;
    return pathsFrom(node.left, wanted - node.val) + pathsFrom(node.right, wanted - node.val);
  }
  if (!root) return 0;
  const below = stopsAtAMatch(root.left, targetSum) + stopsAtAMatch(root.right, targetSum);
  return pathsFrom(root, targetSum) + below;
}

function neverRemoves(root: TreeNode | null, targetSum: number): number {
  const counts = new Map([[0, 1]]);
  function countPaths(node: TreeNode | null, sumAbove: number): number {
    if (!node) return 0;
    const sum = sumAbove + node.val;
    const endingHere = counts.get(sum - targetSum) ?? 0;
    counts.set(sum, (counts.get(sum) ?? 0) + 1);
    return endingHere + countPaths(node.left, sum) + countPaths(node.right, sum);
  }
  return countPaths(root, 0);
}

function noEmptyPrefix(root: TreeNode | null, targetSum: number): number {
  const counts = new Map<number, number>();
  function countPaths(node: TreeNode | null, sumAbove: number): number {
    if (!node) return 0;
    const sum = sumAbove + node.val;
    const endingHere = counts.get(sum - targetSum) ?? 0;
    const before = counts.get(sum) ?? 0;
    counts.set(sum, before + 1);
    const endingBelow = countPaths(node.left, sum) + countPaths(node.right, sum);
    counts.set(sum, before);
    return endingHere + endingBelow;
  }
  return countPaths(root, 0);
}

export default mistakes([
  {
    flaw: 'stops extending a path once it matches, though later values may add up to 0',
    verdict: 'wrong-answer',
    solution: stopsAtAMatch,
  },
  {
    flaw: 'keeps the prefix sums of a finished branch, and so pairs nodes that are on no common path',
    verdict: 'wrong-answer',
    solution: neverRemoves,
  },
  {
    flaw: 'has no prefix sum of 0 to begin with, and so misses the paths that start at the root',
    verdict: 'wrong-answer',
    solution: noEmptyPrefix,
  },
]);
