import { mistakes } from 'interview-kata/spec';

function countsLinks(root: TreeNode | null): number {
  if (!root || (!root.left && !root.right)) return 0;
  return 1 + Math.max(countsLinks(root.left), countsLinks(root.right));
}

function rimsOnly(root: TreeNode | null): number {
  let left = 0;
  let right = 0;
  for (let node = root; node; node = node.left) left++;
  for (let node = root; node; node = node.right) right++;
  return Math.max(left, right);
}

function forgetsEmptyTree(root: TreeNode): number {
  const left = root.left ? forgetsEmptyTree(root.left) : 0;
  const right = root.right ? forgetsEmptyTree(root.right) : 0;
  return 1 + Math.max(left, right);
}

function recursesTwice(root: TreeNode | null): number {
  if (!root) return 0;
  return recursesTwice(root.left) > recursesTwice(root.right)
    ? 1 + recursesTwice(root.left)
    : 1 + recursesTwice(root.right);
}

function countsAllNodes(root: TreeNode | null): number {
  return root ? 1 + countsAllNodes(root.left) + countsAllNodes(root.right) : 0;
}

export default mistakes([
  {
    flaw: 'counts the links on the path, not the nodes',
    verdict: 'wrong-answer',
    solution: countsLinks,
  },
  {
    flaw: 'follows only the all-left path and the all-right path',
    verdict: 'wrong-answer',
    solution: rimsOnly,
  },
  {
    flaw: 'assumes that the tree has a root',
    verdict: 'runtime-error',
    solution: forgetsEmptyTree,
  },
  {
    flaw: "computes the deeper subtree's depth twice, which doubles the work at every level",
    verdict: 'time-limit',
    solution: recursesTwice,
  },
  {
    flaw: 'counts all the nodes of the tree, not only those on one path',
    verdict: 'wrong-answer',
    solution: countsAllNodes,
  },
]);
