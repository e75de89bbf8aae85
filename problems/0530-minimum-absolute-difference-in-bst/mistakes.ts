import { mistakes } from 'interview-kata/spec';

function comparesOnlyChildren(root: TreeNode | null): number {
  let smallest = Infinity;
  for (const child of [root!.left, root!.right]) {
    if (child === null) continue;
    smallest = Math.min(smallest, Math.abs(root!.val - child.val), comparesOnlyChildren(child));
  }
  return smallest;
}

function startsAtZero(root: TreeNode | null): number {
  let smallest = Infinity;
  let previous = 0;

  function visit(node: TreeNode | null): void {
    if (node === null) return;
    visit(node.left);
    smallest = Math.min(smallest, node.val - previous);
    previous = node.val;
    visit(node.right);
  }

  visit(root);
  return smallest;
}

function sortsAsText(root: TreeNode | null): number {
  const nodes = root === null ? [] : [root];
  for (const { left, right } of nodes) {
    if (left !== null) nodes.push(left);
    if (right !== null) nodes.push(right);
  }

  const values = nodes.map((node) => node.val).sort();
  let smallest = Infinity;
  for (let index = 1; index < values.length; index++) {
    smallest = Math.min(smallest, Math.abs(values[index] - values[index - 1]));
  }
  return smallest;
}

export default mistakes([
  {
    flaw: 'compares each node only with its own children',
    verdict: 'wrong-answer',
    solution: comparesOnlyChildren,
  },
  {
    flaw: 'starts with 0 as the previous value, and so counts the least value itself as a difference',
    verdict: 'wrong-answer',
    solution: startsAtZero,
  },
  {
    flaw: 'sorts the values as text, and so compares the wrong neighbours',
    verdict: 'wrong-answer',
    solution: sortsAsText,
  },
]);
