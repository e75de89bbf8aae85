import { mistakes } from 'interview-kata/spec';

function liveQueueLength(root: TreeNode | null): number[][] {
  const levels: number[][] = [];
  const queue = root ? [root] : [];
  while (queue.length > 0) {
    const values: number[] = [];
    for (let i = 0; i < queue.length; i++) {
      const node = queue.shift()!;
      values.push(node.val);
      if (node.left) queue.push(node.left);
      if (node.right) queue.push(node.right);
    }
    levels.push(values);
  }
  return levels;
}

function groupsByParent(root: TreeNode | null): number[][] {
  if (!root) return [];
  const levels = [[root.val]];
  const queue = [root];
  for (const node of queue) {
    const children = [node.left, node.right].filter((child) => child !== null);
    if (children.length > 0) levels.push(children.map((child) => child.val));
    queue.push(...children);
  }
  return levels;
}

function dropsZeros(root: TreeNode | null): number[][] {
  const levels: number[][] = [];
  let level = root ? [root] : [];
  while (level.length > 0) {
    levels.push(level.map((node) => node.val).filter(Boolean));
    level = level.flatMap((node) => [node.left, node.right]).filter((child) => child !== null);
  }
  return levels;
}

export default mistakes([
  {
    flaw: "loops up to the queue's length while that length is changing",
    verdict: 'wrong-answer',
    solution: liveQueueLength,
  },
  {
    flaw: 'starts a new level for each parent, and so splits nodes of one level that have different parents',
    verdict: 'wrong-answer',
    solution: groupsByParent,
  },
  {
    flaw: 'checks whether each value is truthy, and so leaves out the zeros',
    verdict: 'wrong-answer',
    solution: dropsZeros,
  },
]);
