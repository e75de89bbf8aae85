import { mistakes } from 'interview-kata/spec';

function followsOnePath(root: TreeNode | null): number[] {
  const view: number[] = [];
  for (let node = root; node; node = node.right ?? node.left) view.push(node.val);
  return view;
}

function zeroIsEmpty(root: TreeNode | null, depth = 0, view: number[] = []): number[] {
  if (!root) return view;
  if (!view[depth]) view[depth] = root.val;
  zeroIsEmpty(root.right, depth + 1, view);
  return zeroIsEmpty(root.left, depth + 1, view);
}

function leftFirst(root: TreeNode | null, depth = 0, view: number[] = []): number[] {
  if (!root) return view;
  if (depth === view.length) view.push(root.val);
  leftFirst(root.left, depth + 1, view);
  return leftFirst(root.right, depth + 1, view);
}

function rightChildrenOnly(root: TreeNode | null): number[] {
  const view: number[] = [];
  for (let node = root; node; node = node.right) view.push(node.val);
  return view;
}

function dropsZeros(root: TreeNode | null): number[] {
  const view: number[] = [];
  let level = root ? [root] : [];
  while (level.length > 0) {
    const visible = level.at(-1)?.val;
    if (visible) view.push(visible);
    level = level.flatMap((node) => [node.left, node.right]).filter((child) => child !== null);
  }
  return view;
}

export default mistakes([
  {
    flaw: 'follows one path down the right side, and misses deeper nodes to the left of it',
    verdict: 'wrong-answer',
    solution: followsOnePath,
  },
  {
    flaw: 'checks whether the stored value is truthy, and so lets a hidden node replace a visible 0',
    verdict: 'wrong-answer',
    solution: zeroIsEmpty,
  },
  { flaw: 'keeps the leftmost node of each level', verdict: 'wrong-answer', solution: leftFirst },
  {
    flaw: 'follows only right children, though a left child can be the last node of its level',
    verdict: 'wrong-answer',
    solution: rightChildrenOnly,
  },
  {
    flaw: 'leaves out a level whose visible value is 0',
    verdict: 'wrong-answer',
    solution: dropsZeros,
  },
]);
