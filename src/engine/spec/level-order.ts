import { TreeNode } from './nodes';

/** A binary tree as LeetCode writes it: level by level, with `null` for a missing child. */
export type LevelOrder = (number | null)[];

/** The tree's nodes in level order, linked; the root is the first. */
export function treeNodes(levels: LevelOrder): TreeNode[] {
  const nodes: TreeNode[] = [];
  for (const [index, value] of levels.entries()) {
    const parent = nodes[(index - 1) >> 1];
    if (index > 0 && !parent) break;
    if (value === null) continue;
    const node = new TreeNode(value);
    if (parent) parent[index % 2 === 1 ? 'left' : 'right'] = node;
    nodes.push(node);
  }
  return nodes;
}

export function toTree(levels: LevelOrder): TreeNode | null {
  return treeNodes(levels)[0] ?? null;
}

export function toLevelOrder(root: TreeNode | null): LevelOrder {
  const queue = [root];
  for (const node of queue) if (node) queue.push(node.left, node.right);
  return withoutTrailingNulls(queue.map((node) => node && node.val));
}

export function withoutTrailingNulls(levels: LevelOrder): LevelOrder {
  return levels.slice(0, levels.findLastIndex((value) => value !== null) + 1);
}

export function valuesOf(levels: LevelOrder): number[] {
  return levels.filter((value) => value !== null);
}

export function inorderOf(levels: LevelOrder): number[] {
  const values: number[] = [];
  const ancestors: TreeNode[] = [];
  let node = toTree(levels);
  while (node || ancestors.length > 0) {
    for (; node; node = node.left) ancestors.push(node);
    const { val, right } = ancestors.pop()!;
    values.push(val);
    node = right;
  }
  return values;
}

export function preorderOf(levels: LevelOrder): number[] {
  const values: number[] = [];
  const pending = [toTree(levels)];
  while (pending.length > 0) {
    const node = pending.pop();
    if (!node) continue;
    values.push(node.val);
    pending.push(node.right, node.left);
  }
  return values;
}
