// What a built-in is charged: one step for each item that it looks at, moves or makes.
import type { Site } from '../syntax/hooks';

/** `value` is what the call returned. */
export type Charge = (value: unknown, receiver: unknown, args: unknown[]) => number;

type Sequence = string | unknown[];

/** A key up to this long costs no more than any other step. */
const SHORT_KEY = 16;

function isSequence(value: unknown): value is Sequence {
  return typeof value === 'string' || Array.isArray(value) || ArrayBuffer.isView(value);
}

/** The size of a value alone, where that is known without looking inside. */
export function lengthOf(value: unknown): number {
  if (isSequence(value)) return value.length;
  return value instanceof Map || value instanceof Set ? value.size : 0;
}

/** Like `lengthOf` for all of them together, and a plain object counts its fields. */
export function itemsIn(...values: unknown[]): number {
  const fieldsIn = (it: unknown): number =>
    typeof it === 'object' ? Object.keys(it ?? {}).length : 0;
  return values.reduce<number>((sum, it) => sum + (lengthOf(it) || fieldsIn(it)), 0);
}

/** To hash a key, the engine reads all of it. An array that is used as a key is first joined. */
export function keyCost(key: unknown): number {
  return isSequence(key) && key.length > SHORT_KEY ? key.length : 0;
}

const sorting = (length: number): number => Math.round(length * Math.log2(length + 1));

/** The attempt's own classes may have methods of the same names, whose steps count by themselves. */
function ofSequences(charge: (value: unknown, items: Sequence, args: unknown[]) => number): Charge {
  return (value, receiver, args) => (isSequence(receiver) ? charge(value, receiver, args) : 0);
}

/** Where a negative index counts from the end. */
function indexIn({ length }: Sequence, index: unknown): number {
  return Number(index) < 0 ? Math.max(0, length + Number(index)) : Math.min(length, Number(index));
}

const search = ofSequences((_, items, [wanted, from = 0]) => {
  const start = typeof items === 'string' ? Math.max(0, Number(from)) : indexIn(items, from);
  const found = items.indexOf(wanted as string, start);
  return (found < 0 ? items.length : found + 1) - start;
});

const searchBack = ofSequences(
  (found, items, [, from = items.length]) => indexIn(items, from) - Number(found),
);

const heapOperation: Charge = (_, receiver) => {
  const items = (receiver as { _heap?: { _nodes?: unknown } } | undefined)?._heap?._nodes;
  return Math.ceil(Math.log2(lengthOf(items) + 1));
};

const METHODS: [names: string, charge: Charge][] = [
  ['includes indexOf', search],
  ['lastIndexOf', searchBack],
  ['startsWith endsWith', ofSequences((holds, _, [part]) => (holds ? keyCost(part) : 0))],
  [
    'shift unshift reverse copyWithin join split replace replaceAll map filter reduce reduceRight',
    ofSequences((_, items) => items.length),
  ],
  [
    'slice substring substr flat flatMap repeat padStart padEnd toLowerCase toUpperCase toReversed toSpliced with toString',
    ofSequences(lengthOf),
  ],
  // Joining two strings copies neither, as with `+`.
  ['concat', (value) => (Array.isArray(value) ? value.length : 0)],
  [
    'fill',
    ofSequences(
      (_, items, [, from = 0, to = Infinity]) => indexIn(items, to) - indexIn(items, from),
    ),
  ],
  [
    'splice',
    ofSequences((removed, items, [start, , ...added]) => {
      const after = Number(start) < 0 ? -Number(start) : items.length - Number(start);
      return lengthOf(removed) + (lengthOf(removed) === added.length ? 0 : after);
    }),
  ],
  // A callback's calls count by themselves.
  [
    'sort toSorted',
    ofSequences((_, { length }, [comparator]) => (comparator ? length : sorting(length))),
  ],
  ['has get set add delete', (_, __, [key]) => (typeof key === 'string' ? keyCost(key) : 0)],
  [
    'union intersection difference symmetricDifference isSubsetOf isSupersetOf',
    (_, receiver) => lengthOf(receiver),
  ],
  ['some every find findIndex findLast findLastIndex', () => 0],
  ['toArray', (value) => lengthOf(value)],
  ['enqueue dequeue push pop', heapOperation],
];

const BY_METHOD = new Map(
  METHODS.flatMap(([names, charge]) => names.split(' ').map((name) => [name, charge] as const)),
);

const COPYING_FUNCTIONS =
  /^(Object\.(keys|values|entries|fromEntries|groupBy)|\w*Array\.from|JSON\.\w+)$/;
const LODASH_LOOKUPS = /^(first|last|head|nth|size|get|has|set|sample|isEmpty|isArray|sorted)/;

/** Absent for a call that takes the same time on any input, or that is no built-in's. */
export function chargeFor({ kind, name, parts: [owner], text }: Site): Charge | undefined {
  if (kind === 'create') return /^new |\.\.\./.test(text) ? lengthOf : undefined;
  if (kind !== 'call') return undefined;
  if (COPYING_FUNCTIONS.test(`${owner}.${name}`)) return (value) => itemsIn(value);
  if (owner === 'Object' && name === 'assign') return (_, __, [, ...from]) => itemsIn(...from);
  if (owner !== '_') return BY_METHOD.get(name);
  if (LODASH_LOOKUPS.test(name)) return undefined;
  const cost = /^(sort|order)By$/.test(name) ? sorting : Number;
  return (_, __, [items]) => cost(itemsIn(items));
}
