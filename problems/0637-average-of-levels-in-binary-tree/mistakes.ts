import { mistakes } from 'interview-kata/spec';

function roundsDown(root: TreeNode | null): number[] {
  const averages: number[] = [];
  let level = root === null ? [] : [root];
  while (level.length > 0) {
    const below: TreeNode[] = [];
    let sum = 0;
    for (const node of level) {
      sum += node.val;
      if (node.left !== null) below.push(node.left);
      if (node.right !== null) below.push(node.right);
    }
    averages.push(Math.floor(sum / level.length));
    level = below;
  }
  return averages;
}

function assumesFullLevels(root: TreeNode | null): number[] {
  const averages: number[] = [];
  let level = root === null ? [] : [root];
  while (level.length > 0) {
    const below: TreeNode[] = [];
    let sum = 0;
    for (const node of level) {
      sum += node.val;
      if (node.left !== null) below.push(node.left);
      if (node.right !== null) below.push(node.right);
    }
    averages.push(sum / 2 ** averages.length);
    level = below;
  }
  return averages;
}

function overflows(root: TreeNode | null): number[] {
  const averages: number[] = [];
  let level = root === null ? [] : [root];
  while (level.length > 0) {
    const below: TreeNode[] = [];
    let sum = 0;
    for (const node of level) {
      sum = (sum + node.val) | 0;
      if (node.left !== null) below.push(node.left);
      if (node.right !== null) below.push(node.right);
    }
    averages.push(sum / level.length);
    level = below;
  }
  return averages;
}

export default mistakes([
  {
    flaw: 'rounds each average down to an integer',
    verdict: 'wrong-answer',
    solution: roundsDown,
  },
  {
    flaw: 'divides by the size of a full level, even where nodes are missing',
    verdict: 'wrong-answer',
    solution: assumesFullLevels,
  },
  {
    flaw: 'keeps each sum in 32 bits, where it overflows',
    verdict: 'wrong-answer',
    solution: overflows,
  },
]);
