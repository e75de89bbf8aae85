import { mistakes } from 'interview-kata/spec';

function rejectsTies(root: TreeNode | null): number {
  function countGood(node: TreeNode | null, maxAbove: number): number {
    if (node === null) return 0;
    const own = node.val > maxAbove ? 1 : 0;
    const max = Math.max(maxAbove, node.val);
    return own + countGood(node.left, max) + countGood(node.right, max);
  }

  return countGood(root, -Infinity);
}

function startsAtZero(root: TreeNode | null): number {
  function countGood(node: TreeNode | null, maxAbove: number): number {
    if (node === null) return 0;
    const own = node.val >= maxAbove ? 1 : 0;
    const max = Math.max(maxAbove, node.val);
    return own + countGood(node.left, max) + countGood(node.right, max);
  }

  return countGood(root, 0);
}

function comparesWithParent(root: TreeNode | null): number {
  function countGood(node: TreeNode | null, parentValue: number): number {
    if (node === null) return 0;
    const own = node.val >= parentValue ? 1 : 0;

    return own + countGood(node.left, node.val) + countGood(node.right, node.val);
  }

  return countGood(root, -Infinity);
}

function stopsAtBadNodes(root: TreeNode | null): number {
  function countGood(node: TreeNode | null, maxAbove: number): number {
    if (node === null || node.val < maxAbove) return 0;
    const max = Math.max(maxAbove, node.val);
    return 1 + countGood(node.left, max) + countGood(node.right, max);
  }

  return countGood(root, -Infinity);
}

function sharesOneMaximum(root: TreeNode | null): number {
  let greatest = -Infinity;
  function count(node: TreeNode | null): number {
    if (!node) return 0;
    const own = node.val >= greatest ? 1 : 0;
    greatest = Math.max(greatest, node.val);
    return own + count(node.left) + count(node.right);
  }
  return count(root);
}

function startsNotLowEnough(root: TreeNode | null): number {
  function countGood(node: TreeNode | null, maxAbove: number): number {
    if (node === null) return 0;
    const own = node.val >= maxAbove ? 1 : 0;
    const max = Math.max(maxAbove, node.val);
    return own + countGood(node.left, max) + countGood(node.right, max);
  }

  return countGood(root, -100);
}

export default mistakes([
  {
    flaw: 'does not count a node that equals the greatest value above it',
    verdict: 'wrong-answer',
    solution: rejectsTies,
  },
  {
    flaw: 'starts the maximum at 0, and so never counts a negative node',
    verdict: 'wrong-answer',
    solution: startsAtZero,
  },
  {
    flaw: 'compares each node only with its parent',
    verdict: 'wrong-answer',
    solution: comparesWithParent,
  },
  {
    flaw: 'does not look below a node that is not good',
    verdict: 'wrong-answer',
    solution: stopsAtBadNodes,
  },
  {
    flaw: 'keeps one maximum for the whole tree, so a value in one branch counts against nodes in another',
    verdict: 'wrong-answer',
    solution: sharesOneMaximum,
  },
  {
    flaw: 'starts the maximum at a negative number that is not low enough, and so never counts a lower value',
    verdict: 'wrong-answer',
    solution: startsNotLowEnough,
  },
]);
