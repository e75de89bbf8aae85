import type { Bounds } from '../audit';
import { sorted } from '../generators/arrays';
import { treeOf } from '../generators/trees';
import {
  inorderOf,
  type LevelOrder,
  SIDES,
  toLevelOrder,
  treeNodes,
  valuesOf,
  withoutTrailingNulls,
} from '../level-order';
import { isNode } from '../nodes';
import { MAX_ELEMENTS } from '../random';
import { BadAnswer, type Scene, show, wrongType } from '../scene';
import { type Shape, withSimplerItem } from '../shape';
import { isSorted, isUnique, randomItems } from './arrays';
import { ANY_LENGTH } from './scalars';

export interface TreeOptions {
  nodes?: Bounds;
  unique?: boolean;
  /** A binary search tree, which makes its values unique too. */
  search?: boolean;
  /** For `returns`: two links may lead to one subtree, which then counts at both places. */
  shared?: boolean;
}

/** A binary tree of `TreeNode`, written in level order. */
export function tree(element: Shape<number>, options: TreeOptions = {}): Shape<LevelOrder> {
  const { nodes = ANY_LENGTH, search = false, unique = search, shared = false } = options;
  return {
    type: 'TreeNode | null',
    nodeKind: 'tree',
    picture: 'tree',
    audit(value, label, audit) {
      audit.expectType(Array.isArray(value), label, 'an array in level order', value);
      const levels = value as LevelOrder;
      const values = valuesOf(levels);
      for (const item of values) element.audit(item, `${label}.val`, audit);
      const isLinked = treeNodes(levels).length === values.length;
      audit.expectType(isLinked, label, 'a tree in which every value has a parent', value);
      audit.within(`${label}.nodes`, values.length, nodes);
      if (unique) audit.require(isUnique(values), `${label} has no repeated value`);
      if (search) audit.require(isSorted(inorderOf(levels)), `${label} is a binary search tree`);
    },
    random(random) {
      const values = randomItems(element, random.length(...nodes), unique, random);
      return treeOf(search ? sorted(values) : values, random);
    },
    *shrink(levels) {
      yield* smallerTrees(levels);
      yield* withSimplerItem(levels, (value) => (value === null ? [] : element.shrink(value)));
    },
    build: (levels, scene, name) => scene.addNodes(name, treeNodes(levels)),
    read(root, scene) {
      const nodes = walkTree(root, scene, binaryChildren, shared);
      return withoutTrailingNulls(nodes.map((node) => node && element.read(node.val, scene)));
    },
  };
}

export type LiveNode = Record<string, unknown>;

export function binaryChildren(node: LiveNode): unknown[] {
  return [node.left ?? null, node.right ?? null];
}

/** A returned tree's nodes in level order, with `null` for each empty link. */
export function walkTree(
  root: unknown,
  scene: Scene,
  childrenOf: (node: LiveNode) => unknown[],
  shared = false,
): (LiveNode | null)[] {
  if (shared) rejectCycles(root, childrenOf);
  const seen = new Set<object>();
  const queue = [root];
  for (const node of queue) {
    if (node === null) continue;
    if (!isNode(node)) throw wrongType('a tree node or null', node);
    if (seen.has(node) && !shared) {
      throw new BadAnswer(`This is no tree: two links lead to the node ${show(node.val)}.`);
    }
    // A few shared nodes can stand for an exponentially large tree.
    if (shared && queue.length > MAX_ELEMENTS) {
      throw new BadAnswer('The tree is far too large once its shared subtrees are written out.');
    }
    seen.add(node);
    scene.answerNodes.add(node);
    for (const child of childrenOf(node)) queue.push(child);
  }
  return queue as (LiveNode | null)[];
}

/** Depth first and without recursion, since a returned tree may be one long path. */
function rejectCycles(root: unknown, childrenOf: (node: LiveNode) => unknown[]): void {
  const isOnPath = new Map<LiveNode, boolean>();
  const pending: [node: unknown, isLeaving: boolean][] = [[root, false]];
  while (pending.length > 0) {
    const [node, isLeaving] = pending.pop()!;
    if (!isNode(node)) continue;
    if (isLeaving) {
      isOnPath.set(node, false);
    } else if (isOnPath.get(node)) {
      throw new BadAnswer(`This is no tree: the node ${show(node.val)} is its own descendant.`);
    } else if (!isOnPath.has(node)) {
      isOnPath.set(node, true);
      pending.push([node, true]);
      for (const child of childrenOf(node)) pending.push([child, false]);
    }
  }
}

/** Each subtree in turn gives way to nothing or to a part of itself, from the root down. */
function* smallerTrees(levels: LevelOrder): Iterable<LevelOrder> {
  const nodes = treeNodes(levels);
  const root = nodes[0];
  if (!root) return;
  yield [];
  // Far descendants too, or a long path would lose one node a step.
  for (let index = nodes.length >> 1; index > 2; index >>= 1) {
    yield toLevelOrder(nodes[index]);
    yield withoutTrailingNulls(levels.slice(0, levels.length - index));
  }
  for (const child of [root.left, root.right]) if (child) yield toLevelOrder(child);
  for (const parent of nodes) {
    for (const side of SIDES) {
      const child = parent[side];
      if (!child) continue;
      for (const replacement of new Set([null, child.left, child.right])) {
        parent[side] = replacement;
        yield toLevelOrder(root);
      }
      parent[side] = child;
    }
  }
}
