import type { Bounds } from '../audit';
import { levelsOf, linkedNodes, withoutTrailingNulls } from '../level-order';
import { QuadNode, QUADRANTS } from '../nodes';
import type { Random } from '../random';
import { wrongType } from '../scene';
import type { Shape } from '../shape';
import { type LiveNode, walkTree } from './trees';

/** Level order, with `[isLeaf, val]` as 0s and 1s for a node, and `null` for a leaf's four children. */
export type QuadLevels = (number[] | null)[];

/**
 * A quad tree of `_Node`, in which no four sibling leaves are equal. `depth` counts the splits, so
 * the tree describes a grid of side 2^depth. In an answer, the `val` of an inner node is free.
 */
export function quadTree({ depth = [0, 6] }: { depth?: Bounds } = {}): Shape<QuadLevels> {
  return {
    type: '_Node | null',
    nodeKind: 'quad-tree',
    picture: 'quad-tree',
    audit(value, label, audit) {
      const isBit = (bit: unknown): boolean => bit === 0 || bit === 1;
      const isSlot = (it: unknown): boolean =>
        it === null || (Array.isArray(it) && it.length === 2 && it.every(isBit));
      const form = 'a quad tree in level order, with [isLeaf, val] for each node';
      audit.expectType(Array.isArray(value) && value.every(isSlot), label, form, value);
      const nodes = quadNodes(value as QuadLevels);
      const isWhole =
        nodes.length > 0 &&
        nodes.length === (value as QuadLevels).filter(Boolean).length &&
        nodes.every((node) => QUADRANTS.every((side) => (node[side] === null) === node.isLeaf));
      const whole = 'a quad tree in which just the inner nodes have four children';
      audit.expectType(isWhole, label, whole, value);
      audit.within(`${label}.depth`, levelsOf(nodes[0], childrenOf).length - 1, depth);
      audit.require(!nodes.some(isNeedlessSplit), `${label} has no four equal sibling leaves`);
    },
    random(random) {
      const deepest = Math.min(depth[1], random.size === Infinity ? 9 : 3);
      return written(randomNode(random.length(depth[0], deepest), random));
    },
    *shrink(levels) {
      const nodes = quadNodes(levels);
      for (const child of childrenOf(nodes[0])) yield written(child);
      for (const node of nodes.filter(({ isLeaf }) => !isLeaf)) {
        const original = { ...node };
        for (const val of [false, true]) {
          Object.assign(node, new QuadNode(val, true));
          yield written(nodes[0]);
        }
        Object.assign(node, original);
      }
    },
    build: (levels, scene, name) => scene.addNodes(name, quadNodes(levels)),
    read(root, scene) {
      // Sharing is allowed: one leaf for all the 0s and one for all the 1s is a fair saving.
      const slots = walkTree(root, scene, (node) => QUADRANTS.map((it) => node[it] ?? null), true);
      return withoutTrailingNulls(slots.map((node) => node && readNode(node)));
    },
    check: (actual, expected) => differenceIn(quadNodes(actual)[0], quadNodes(expected)[0], 'root'),
  };
}

function quadNodes(levels: QuadLevels): QuadNode[] {
  return linkedNodes(levels, QUADRANTS, ([isLeaf, val]) => new QuadNode(val === 1, isLeaf === 1));
}

function written(root: QuadNode): QuadLevels {
  const queue: (QuadNode | null)[] = [root];
  for (const node of queue) if (node) queue.push(...QUADRANTS.map((side) => node[side]));
  return withoutTrailingNulls(queue.map((node) => node && [Number(node.isLeaf), Number(node.val)]));
}

/** As on LeetCode, 1 and 0 may stand for `true` and `false`. */
function readNode({ isLeaf, val }: LiveNode): number[] {
  const bitOf = (field: string, value: unknown): number => {
    if (typeof value === 'boolean' || value === 0 || value === 1) return Number(value);
    throw wrongType(`true or false in ${field}`, value);
  };
  return bitOf('isLeaf', isLeaf) ? [1, bitOf("a leaf's val", val)] : [0, val ? 1 : 0];
}

function differenceIn(
  actual: QuadNode | null | undefined,
  expected: QuadNode | null | undefined,
  path: string,
): string | undefined {
  const [got, wanted] = [actual, expected].map((node) => {
    if (!node) return 'null';
    return node.isLeaf ? `a leaf with the value ${Number(node.val)}` : 'an inner node';
  });
  if (got !== wanted) return `At ${path}: expected ${wanted}, got ${got}.`;
  if (!actual || !expected) return undefined;
  for (const side of QUADRANTS) {
    const difference = differenceIn(actual[side], expected[side], `${path}.${side}`);
    if (difference) return difference;
  }
  return undefined;
}

function randomNode(depth: number, random: Random): QuadNode {
  if (depth === 0) return new QuadNode(random.chance(0.5), true);
  const children = random.array(4, (index) => {
    const isFullDepth = index === 0 || random.size === Infinity;
    return randomNode(isFullDepth ? depth - 1 : random.int(0, depth - 1), random);
  });
  const [topLeft, topRight, bottomLeft, bottomRight] = random.shuffle(children);
  const node = new QuadNode(true, false, topLeft, topRight, bottomLeft, bottomRight);
  if (isNeedlessSplit(node)) topLeft.val = !topLeft.val;
  return node;
}

function childrenOf(node: QuadNode): QuadNode[] {
  return QUADRANTS.flatMap((side) => node[side] ?? []);
}

function isNeedlessSplit(node: QuadNode): boolean {
  const children = childrenOf(node);
  return !node.isLeaf && children.every(({ isLeaf, val }) => isLeaf && val === children[0].val);
}
