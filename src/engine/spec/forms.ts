// Code can be slow in one direction only, so a worst case is tried in its other forms too.
import { mirroredTree } from './generators/trees';
import type { NamedInput } from './kinds/params';
import type { LevelOrder } from './level-order';
import type { Shape } from './shape';
import { ascending } from './shapes/arrays';
import { type Call, type Form, isValid, type Spec } from './spec';

const PLATEAU = 5;

type Arrangement = <T>(items: T[]) => T[];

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

/** For anything that comes in a sequence: elements, characters, or the arguments of calls. */
const ARRANGEMENTS = {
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
} satisfies Partial<Record<Form, Arrangement>>;

export const FORMS = [
  'mirrored',
  'mirrored and negated',
  'negated',
  ...Object.keys(ARRANGEMENTS),
] as Form[];

/** Every valid form of the input that differs from it and from the others. They are made as asked for. */
export function* otherForms(spec: Spec, input: unknown): Iterable<[form: Form, input: unknown]> {
  const seen = new Set([JSON.stringify(input)]);
  for (const form of FORMS) {
    const changed = inForm(spec, input, form);
    const text = JSON.stringify(changed);
    if (!seen.has(text) && isValid(spec, changed)) yield [form, changed];
    seen.add(text);
  }
}

/** One form of the input, which may be invalid. A form that does not apply leaves it as it is. */
export function inForm({ params }: Spec, input: unknown, form: Form): unknown {
  if (!params) return rearrangedCalls(input as Call[], form);
  return Object.fromEntries(
    Object.entries(input as NamedInput).map(([name, value]) => [
      name,
      rearrangedValue(params[name], value, form),
    ]),
  );
}

function rearrangedValue({ type, picture }: Shape, value: unknown, form: Form): unknown {
  const arrange = arrangementOf(form);
  if (typeof value === 'string' && type === 'string')
    return arrange?.([...value]).join('') ?? value;
  if (!Array.isArray(value)) return value;

  if (picture === 'tree') {
    const tree = form.includes('mirrored') ? mirroredTree(value as LevelOrder) : value;
    return form.includes('negated') ? negated(tree) : tree;
  }
  if (picture === 'grid') return rearrangedGrid(value as unknown[][], form);
  // In any other structure of nodes, a value's position says how it is linked.
  if (!type.endsWith('[]') && !type.startsWith('Array<') && picture !== 'list') return value;
  return form === 'negated' ? negated(value) : (arrange?.(value) ?? value);
}

function rearrangedGrid(rows: unknown[][], form: Form): unknown[][] {
  const width = rows[0]?.length ?? 0;
  if (form === 'mirrored') return rows.map((row) => row.toReversed());
  const cells = form === 'negated' ? negated(rows.flat()) : arrangementOf(form)?.(rows.flat());
  return cells ? rows.map((_, row) => cells.slice(row * width, (row + 1) * width)) : rows;
}

/** The methods are called in the same order, and each one's arguments come in another. */
function rearrangedCalls(calls: Call[], form: Form): Call[] {
  const arrange = arrangementOf(form);
  if (!arrange) return calls;
  const queues = new Map<string, unknown[][]>();
  for (const name of new Set(calls.map(([it]) => it))) {
    const argLists = calls.filter(([it]) => it === name).map((call) => call.slice(1) as unknown[]);
    queues.set(name, arrange(argLists).reverse());
  }
  return calls.map(([name]) => [name, ...queues.get(name)!.pop()!]);
}

function arrangementOf(form: Form): Arrangement | undefined {
  return (ARRANGEMENTS as Partial<Record<Form, Arrangement>>)[form];
}

/** The numbers are then moved back into their old range, so that they keep their bounds. */
function negated(values: unknown[]): unknown[] {
  const numbers = values.filter((value) => typeof value === 'number');
  const least = numbers.reduce((a, b) => Math.min(a, b), Infinity);
  const greatest = numbers.reduce((a, b) => Math.max(a, b), -Infinity);
  return values.map((value) => (typeof value === 'number' ? least + (greatest - value) : value));
}
