import type { Bounds } from '../audit';
import { type LevelOrder, levelsOf, valuesOf, withoutTrailingNulls } from '../level-order';
import { NaryNode } from '../nodes';
import { wrongType } from '../scene';
import { type Shape, withoutRuns, withSimplerItem } from '../shape';
import { isUnique, randomItems } from './arrays';
import { ANY_LENGTH } from './scalars';
import { type LiveNode, walkTree } from './trees';

export interface NaryTreeOptions {
  nodes?: Bounds;
  /** The most nodes on a path from the root down. */
  maxDepth?: number;
  unique?: boolean;
}

/** A tree of `_Node` with `children`. It is written in level order, with `null` before each node's. */
export function naryTree(element: Shape<number>, options: NaryTreeOptions = {}): Shape<LevelOrder> {
  const { nodes = ANY_LENGTH, maxDepth = Infinity, unique = false } = options;
  return {
    type: '_Node | null',
    nodeKind: 'n-ary-tree',
    picture: 'n-ary-tree',
    audit(value, label, audit) {
      audit.expectType(Array.isArray(value), label, 'an array in level order', value);
      const values = valuesOf(value as LevelOrder);
      for (const item of values) element.audit(item, `${label}.val`, audit);
      const built = naryNodes(value as LevelOrder);
      const form = 'an N-ary tree, with null before each group of children, as in [1,null,2,3]';
      audit.expectType(built.length === values.length, label, form, value);
      audit.within(`${label}.nodes`, values.length, nodes);
      const depth = levelsOf(built[0], (node) => node.children).length;
      audit.within(`${label}.depth`, depth, [-Infinity, maxDepth]);
      if (unique) audit.require(isUnique(values), `${label} has no repeated value`);
    },
    random(random) {
      const values = randomItems(element, random.length(...nodes), unique, random);
      const built = values.map((value) => new NaryNode(value));
      // A parent from the latest few nodes makes a deep tree, and one from all of them a wide one.
      const reach = random.size === Infinity ? 1 : random.pick([1, 3, Infinity, Infinity]);
      const parents = built.slice(0, 1).map((node) => ({ node, depth: 1 }));
      for (const node of built.slice(1)) {
        const parent = parents[random.int(Math.max(0, parents.length - reach), parents.length - 1)];
        parent.node.children.push(node);
        if (parent.depth + 1 < maxDepth) parents.push({ node, depth: parent.depth + 1 });
      }
      return written(built[0]);
    },
    *shrink(levels) {
      const built = naryNodes(levels);
      if (built.length === 0) return;
      yield [];
      for (let count = levels.length >> 1; count > 2; count >>= 1) {
        yield withoutTrailingNulls(levels.slice(0, levels.length - count));
      }
      for (const child of built[0].children) yield written(child);
      for (const node of built) {
        const { children } = node;
        const lifted = children.length > 0 ? [children.flatMap((child) => child.children)] : [];
        for (const fewer of [...lifted, ...withoutRuns(children)]) {
          node.children = fewer;
          yield written(built[0]);
        }
        node.children = children;
      }
      yield* withSimplerItem(levels, (value) => (value === null ? [] : element.shrink(value)));
    },
    build: (levels, scene, name) => scene.addNodes(name, naryNodes(levels)),
    read(root, scene) {
      for (const node of walkTree(root, scene, childrenOf)) if (node) element.read(node.val, scene);
      return written(root as NaryNode | null);
    },
  };
}

/** The tree's nodes in level order, linked; the root is the first. It stops at a value with no parent. */
function naryNodes(levels: LevelOrder): NaryNode[] {
  const nodes: NaryNode[] = [];
  let parent = -1;
  for (const [index, value] of levels.entries()) {
    if (value === null) {
      parent++;
      continue;
    }
    if (index > 0 && !nodes[parent]) break;
    const node = new NaryNode(value);
    nodes[parent]?.children.push(node);
    nodes.push(node);
  }
  return nodes;
}

function written(root: NaryNode | null | undefined): LevelOrder {
  const queue = root ? [root] : [];
  const levels: LevelOrder = queue.map((node) => node.val + 0);
  for (const { children } of queue) {
    levels.push(null);
    for (const child of children) {
      levels.push(child.val + 0);
      queue.push(child);
    }
  }
  return withoutTrailingNulls(levels);
}

function childrenOf({ children }: LiveNode): unknown[] {
  if (Array.isArray(children) && !children.includes(null)) return children;
  throw wrongType('an array of nodes in children', children);
}
