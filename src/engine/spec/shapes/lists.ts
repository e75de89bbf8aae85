import type { Bounds } from '../audit';
import { isNode, ListNode, RandomListNode } from '../nodes';
import { formatValue } from '../notation';
import { BadAnswer, type Scene, wrongType } from '../scene';
import { type Shape, withoutRuns, withSimplerItem } from '../shape';
import { array, type ArrayOptions } from './arrays';
import { ANY_LENGTH } from './scalars';

export interface ListOptions extends ArrayOptions {
  /** Names the input that holds the index which the tail points back to, or -1. */
  cycleAt?: string;
  /**
   * Names inputs: after `after` nodes of its own, this list goes on in the earlier list `list`, at
   * index `at`.
   */
  joins?: { list: string; at: string; after: string };
}

/** A singly linked list of `ListNode`, written as its values. */
export function list(element: Shape<number>, options: ListOptions = {}): Shape<number[]> {
  const { cycleAt, joins } = options;
  return {
    ...array(element, options),
    type: 'ListNode | null',
    nodeKind: 'list',
    picture: 'list',
    cycleAt,
    build(values, scene, name) {
      const indexIn = (input: string): number => scene.input[input] as number;
      let nodes = values.map((value) => new ListNode(value));
      if (joins) {
        const shared = scene.nodes[joins.list].slice(indexIn(joins.at)) as ListNode[];
        nodes = nodes.slice(0, indexIn(joins.after)).concat(shared);
      }
      const afterTail = (cycleAt && nodes[indexIn(cycleAt)]) || null;
      nodes.forEach((node, index) => (node.next = nodes[index + 1] ?? afterTail));
      return scene.addNodes(name, nodes);
    },
    read: (head, scene) => walk(head, scene).map((node) => element.read(node.val, scene)),
  };
}

/** A node's value, and the index that its `random` points to. */
export type RandomEntry = [value: number, random: number | null];

/** A list whose nodes also point to any node, written as `[value, index or null]` pairs. */
export function randomList(
  element: Shape<number>,
  { length = ANY_LENGTH }: { length?: Bounds } = {},
): Shape<RandomEntry[]> {
  return {
    type: '_Node | null',
    nodeKind: 'random-list',
    audit(value, label, audit) {
      audit.expectType(Array.isArray(value), label, 'an array', value);
      const entries = value as RandomEntry[];
      audit.within(`${label}.length`, entries.length, length);
      for (const entry of entries) {
        const isPair = Array.isArray(entry) && (entry[1] === null || Number.isInteger(entry[1]));
        audit.expectType(isPair && entry.length === 2, `${label}[i]`, '[value, index]', entry);
        element.audit(entry[0], `${label}[i].val`, audit);
        audit.require(entry[1] === null || entry[1] in entries, 'random is null or in the list');
      }
    },
    random(random) {
      const count = random.length(...length);
      const target = (): number | null => (random.chance(0.2) ? null : random.int(0, count - 1));
      return random.array(count, () => [element.random(random), target()]);
    },
    *shrink(entries) {
      for (const kept of withoutRuns([...entries.keys()])) {
        const moved = new Map<number | null, number>(kept.map((old, index) => [old, index]));
        yield kept.map((old) => [entries[old][0], moved.get(entries[old][1]) ?? null]);
      }
      yield* withSimplerItem(entries, function* ([value, target]): Iterable<RandomEntry> {
        if (target !== null) yield [value, null];
        for (const simpler of element.shrink(value)) yield [simpler, target];
      });
    },
    build(entries, scene, name) {
      const nodes = entries.map(([value]) => new RandomListNode(value));
      entries.forEach(([, target], index) => {
        nodes[index].next = nodes[index + 1] ?? null;
        nodes[index].random = (target !== null && nodes[target]) || null;
      });
      return scene.addNodes(name, nodes);
    },
    read(head, scene) {
      const nodes = walk(head, scene);
      const indexes = new Map<unknown, number>(nodes.map((node, index) => [node, index]));
      return nodes.map(({ val, random }, index) => {
        if (random !== null && random !== undefined && !indexes.has(random)) {
          throw new BadAnswer(
            `The random pointer of node ${index} leads out of the returned list.`,
          );
        }
        return [element.read(val, scene), indexes.get(random) ?? null];
      });
    },
  };
}

function walk(head: unknown, scene: Scene): Record<string, unknown>[] {
  const seen = new Set<Record<string, unknown>>();
  for (let node = head; node !== null; node = node.next ?? null) {
    if (!isNode(node)) throw wrongType('a list node or null', node);
    if (seen.has(node)) throw cycleError([...seen], node);
    seen.add(node);
    scene.answerNodes.add(node);
  }
  return [...seen];
}

function cycleError(nodes: Record<string, unknown>[], entry: Record<string, unknown>): BadAnswer {
  const index = nodes.indexOf(entry);
  const value = nodes.map((node) => Number(node.val));
  return new BadAnswer(
    `The list has a cycle: node ${nodes.length - 1} points back to node ${index}.`,
    `${formatValue(value)}, pos = ${index}`,
    { value, cycleAt: index },
  );
}
