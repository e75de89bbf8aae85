// Code can be slow in one direction only, so a worst case is tried in its other forms too.
import { mirroredTree } from './generators/trees';
import type { LevelOrder } from './level-order';
import { isNumber, isSequence, type Parameterised, withEach, withItems } from './parts';
import type { Shape } from './shape';
import { ascending } from './shapes/arrays';

const PLATEAU = 5;

/** For anything that comes in a sequence: elements, characters, or the arguments of calls. */
type Arrangement = (items: unknown[]) => unknown[];

const asItIs: Arrangement = (items) => items;
const rising: Arrangement = (items) => items.toSorted(ascending);
const falling: Arrangement = (items) => rising(items).reverse();

const inPlateaus: Arrangement = (items) => items.map((_, i) => items[i - (i % PLATEAU)]);

const thereAndBack: Arrangement = (items) => [
  ...items.filter((_, i) => i % 2 === 0),
  ...items.filter((_, i) => i % 2 === 1).reverse(),
];

const fromBothEnds: Arrangement = (items) =>
  items.map((_, i) => items[i % 2 === 0 ? i / 2 : items.length - (i + 1) / 2]);

const stuckHalfway: Arrangement = (items) =>
  items.map((_, i) => items[Math.min(i, items.length >> 1)]);

/** The numbers are then moved back into their old range, so that they keep their bounds. */
const negated: Arrangement = (items) => {
  const least = items.filter(isNumber).reduce((a, b) => Math.min(a, b), Infinity);
  const greatest = items.filter(isNumber).reduce((a, b) => Math.max(a, b), -Infinity);
  return items.map((item) => (isNumber(item) ? least + (greatest - item) : item));
};

const ARRANGEMENTS = {
  // Only a tree or a grid has a mirror image.
  mirrored: asItIs,
  'mirrored and negated': asItIs,
  negated,
  reversed: (items) => items.toReversed(),
  ascending: rising,
  descending: falling,
  'as a valley': (items) => thereAndBack(falling(items)),
  'as a peak': (items) => thereAndBack(rising(items)),
  'alternating low and high': (items) => fromBothEnds(rising(items)),
  'in rising plateaus': (items) => inPlateaus(rising(items)),
  'in falling plateaus': (items) => inPlateaus(falling(items)),
  'rising to a repeated maximum': (items) => stuckHalfway(rising(items)),
  'falling to a repeated minimum': (items) => stuckHalfway(falling(items)),
} satisfies Record<string, Arrangement>;

/** A way to rearrange an input. Each name completes "the same input, …". */
export type Form = keyof typeof ARRANGEMENTS;

export const FORMS = Object.keys(ARRANGEMENTS) as Form[];

/** One form of the input, which may be invalid. A form that does not apply leaves it as it is. */
export function inForm({ params }: Parameterised, input: unknown, form: Form): unknown {
  if (!params) return rearrangedCalls(input as unknown[][], ARRANGEMENTS[form]);
  return withEach(input, (value, name) => rearrangedValue(params[name], value, form));
}

function rearrangedValue(shape: Shape, value: unknown, form: Form): unknown {
  if (isSequence(shape, value)) return withItems(value, ARRANGEMENTS[form]);
  if (shape.picture === 'tree') {
    const tree = form.includes('mirrored') ? mirroredTree(value as LevelOrder) : value;
    return form.includes('negated') ? negated(tree as LevelOrder) : tree;
  }
  if (shape.picture !== 'grid') return value;
  const rows = value as unknown[][];
  if (form === 'mirrored') return rows.map((row) => row.toReversed());
  const cells = ARRANGEMENTS[form](rows.flat());
  return rows.map(({ length }, row) => cells.slice(row * length, (row + 1) * length));
}

/** The methods are called in the same order, and each one's arguments come in another. */
function rearrangedCalls(calls: unknown[][], arrange: Arrangement): unknown[][] {
  const queues = new Map<unknown, unknown[]>();
  for (const name of new Set(calls.map(([it]) => it))) {
    const argLists = calls.filter(([it]) => it === name).map((call) => call.slice(1));
    queues.set(name, arrange(argLists).reverse());
  }
  return calls.map(([name]) => [name, ...(queues.get(name)!.pop() as unknown[])]);
}
