import type { Bounds } from '../audit';
import { firstDifference } from '../checkers';
import {
  type LevelOrder,
  levelsOf,
  linkedNodes,
  SIDES,
  withoutTrailingNulls,
} from '../level-order';
import { isNode, NextTreeNode } from '../nodes';
import { parseValue, splitArray } from '../notation';
import { BadAnswer, show, wrongType } from '../scene';
import type { Shape } from '../shape';
import { array } from './arrays';
import { ANY_LENGTH, int } from './scalars';
import { binaryChildren, type LiveNode, tree, walkTree } from './trees';

export interface NextTreeOptions {
  nodes?: Bounds;
  /** Every level is full. */
  perfect?: boolean;
}

/** A binary tree of `_Node`, written in level order. Each node's `next` starts as `null`. */
export function nextTree(element: Shape<number>, options: NextTreeOptions = {}): Shape<LevelOrder> {
  const { nodes = ANY_LENGTH, perfect = false } = options;
  const plain = tree(element, { nodes });
  const fullLevels = (count: number): number => 2 ** Math.floor(Math.log2(count + 1)) - 1;
  return {
    ...plain,
    type: '_Node | null',
    nodeKind: 'next-tree',
    audit(value, label, audit) {
      plain.audit(value, label, audit);
      if (!perfect) return;
      const levels = withoutTrailingNulls(value as LevelOrder);
      const isFull = !levels.includes(null) && levels.length === fullLevels(levels.length);
      audit.require(isFull, `every level of ${label} is full`);
    },
    random: (random) =>
      perfect
        ? random.array(fullLevels(random.length(...nodes)), () => element.random(random))
        : plain.random(random),
    build: (levels, scene, name) =>
      scene.addNodes(
        name,
        linkedNodes(levels, SIDES, (value) => new NextTreeNode(value)),
      ),
  };
}

/** The values met along `next` from the first node of each level, with `'#'` where a level ends. */
export type NextLevels = (number | '#')[];

/** For `returns`: the tree `param` with its `next` pointers set, shown as `[1,#,2,3,#]`. */
export function nextPointersOf(param: string): Shape<NextLevels> {
  const value = int();
  const format = (levels: unknown[]): string => `[${levels.join()}]`;
  return {
    ...array<number | '#'>(value),
    type: '_Node | null',
    nodeKind: 'next-tree',
    picture: 'next-levels',
    audit(levels, label, audit) {
      const values = Array.isArray(levels) ? levels.filter((it) => it !== '#') : levels;
      array(value).audit(values, label, audit);
    },
    notation: {
      format,
      parse: (text) => splitArray(text).map((it) => (it === '#' ? it : (parseValue(it) as number))),
    },
    read(root, scene) {
      const slots = walkTree(root, scene, binaryChildren);
      const returned = withoutTrailingNulls(
        slots.map((node) => node && value.read(node.val, scene)),
      );
      if (firstDifference(returned, withoutTrailingNulls(scene.input[param] as LevelOrder))) {
        throw new BadAnswer(
          `The returned tree is not the tree ${param}. Return its root, and change only next.`,
          `the tree ${JSON.stringify(returned)}`,
        );
      }

      const levels = levelsOf(slots[0], (node) => binaryChildren(node).filter(isNode));
      const written: NextLevels = [];
      // Nodes of equal value look alike in the notation, so the pointers themselves are compared.
      const complaint = levels.map(wrongPointerIn).find(Boolean);
      const seen = new Set<unknown>();
      for (const [first] of levels) {
        let node: unknown = first;
        for (; isNode(node) && !seen.has(node); node = node.next) {
          seen.add(node);
          written.push(value.read(node.val, scene));
        }
        // The pointers lead back to a node that is already written, and perhaps round for ever.
        if (isNode(node)) throw new BadAnswer(complaint!, format([...written, node.val, '…']));
        written.push('#');
      }
      if (complaint) throw new BadAnswer(complaint, format(written), { value: written });
      return written;
    },
  };
}

function wrongPointerIn(level: LiveNode[], depth: number): string | undefined {
  const index = level.findIndex((node, i) => (node.next ?? null) !== (level[i + 1] ?? null));
  if (index < 0) return undefined;
  const { val, next = null } = level[index];
  if (next !== null && !isNode(next)) throw wrongType('a node or null in next', next);
  const right = level[index + 1];
  const found = !next
    ? 'null'
    : `${next.val === right?.val ? 'another' : 'the'} node ${show(next.val)}`;
  const wanted = right
    ? `the node to its right is ${show(right.val)}`
    : 'it is the last on its level';
  return `At depth ${depth}, the next of node ${show(val)} is ${found}, but ${wanted}.`;
}
