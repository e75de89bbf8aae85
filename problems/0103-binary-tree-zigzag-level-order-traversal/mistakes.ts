import { mistakes } from 'interview-kata/spec';

function swapsOnlySiblings(root: TreeNode | null): number[][] {
  const levels: number[][] = [];
  let level = root === null ? [] : [root];
  while (level.length > 0) {
    const values = level.map((node) => node.val);

    levels.push(values);

    const below: TreeNode[] = [];
    for (const node of level) {
      const children = levels.length % 2 === 1 ? [node.right, node.left] : [node.left, node.right];
      for (const child of children) if (child !== null) below.push(child);
    }
    level = below;
  }
  return levels;
}

function reversesWrongLevels(root: TreeNode | null): number[][] {
  const levels: number[][] = [];
  let level = root === null ? [] : [root];
  while (level.length > 0) {
    const values = level.map((node) => node.val);
    if (levels.length % 2 === 0) values.reverse();
    levels.push(values);

    const below: TreeNode[] = [];
    for (const node of level) {
      if (node.left !== null) below.push(node.left);
      if (node.right !== null) below.push(node.right);
    }
    level = below;
  }
  return levels;
}

function turnsOnce(root: TreeNode | null): number[][] {
  const levels: number[][] = [];
  let level = root === null ? [] : [root];
  while (level.length > 0) {
    const values = level.map((node) => node.val);
    if (levels.length === 1) values.reverse();
    levels.push(values);

    const below: TreeNode[] = [];
    for (const node of level) {
      if (node.left !== null) below.push(node.left);
      if (node.right !== null) below.push(node.right);
    }
    level = below;
  }
  return levels;
}

export default mistakes([
  {
    flaw: "changes the order of each node's two children, and not of the whole level",
    verdict: 'wrong-answer',
    solution: swapsOnlySiblings,
  },
  {
    flaw: 'reverses the third level and every second one after it, instead of starting with the second',
    verdict: 'wrong-answer',
    solution: reversesWrongLevels,
  },
  {
    flaw: 'reads only the second level from right to left',
    verdict: 'wrong-answer',
    solution: turnsOnce,
  },
]);
