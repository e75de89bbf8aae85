import { TreeNode } from './nodes';

/** A binary tree as LeetCode writes it: level by level, with `null` for a missing child. */
export type LevelOrder = (number | null)[];

export const SIDES = ['left', 'right'] as const;

type Linked<Side extends string, Node> = Record<Side, Node | null>;

/**
 * Links the nodes of a tree whose notation has a slot for each side of each node. They come back in
 * level order, so the root is the first. It stops at a value with no parent.
 */
export function linkedNodes<Slot, Side extends string, Node extends Linked<Side, Node>>(
  slots: (Slot | null)[],
  sides: readonly Side[],
  make: (slot: Slot) => Node,
): Node[] {
  const nodes: Node[] = [];
  for (const [index, slot] of slots.entries()) {
    const parent: Linked<Side, Node> = nodes[Math.floor((index - 1) / sides.length)];
    if (index > 0 && !parent) break;
    if (slot === null) continue;
    const node = make(slot);
    if (parent) parent[sides[(index - 1) % sides.length]] = node;
    nodes.push(node);
  }
  return nodes;
}

/** The tree's nodes in level order, linked; the root is the first. */
export function treeNodes(levels: LevelOrder): TreeNode[] {
  return linkedNodes(levels, SIDES, (value) => new TreeNode(value));
}

export function toTree(levels: LevelOrder): TreeNode | null {
  return treeNodes(levels)[0] ?? null;
}

export function toLevelOrder(root: TreeNode | null): LevelOrder {
  const queue = [root];
  for (const node of queue) if (node) queue.push(node.left, node.right);
  return withoutTrailingNulls(queue.map((node) => node && node.val));
}

/** The nodes at each depth of any kind of tree. */
export function levelsOf<Node extends object>(
  root: Node | null | undefined,
  childrenOf: (node: Node) => Node[],
): Node[][] {
  const levels: Node[][] = [];
  for (let level = root ? [root] : []; level.length > 0; level = level.flatMap(childrenOf)) {
    levels.push(level);
  }
  return levels;
}

export function withoutTrailingNulls<Slot>(levels: Slot[]): Slot[] {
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
