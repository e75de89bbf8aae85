// What a spec with no `random` of its own gets. Shapes draw each value alone, but bugs hide where
// values belong together: in runs, slopes, near copies, and a target that is really there.
import { ints, range, repeated, rotated } from './generators/arrays';
import { editedTree, subtreesOf } from './generators/trees';
import type { LevelOrder } from './level-order';
import { isNumber, isSequence, isText, withItems } from './parts';
import type { Random } from './random';
import type { NamedInput, Shapes } from './shape';
import { ascending } from './shapes/arrays';
import { type Call, isValid, type Spec } from './spec';

/** A drawn input with patterns put into it. They ignore the constraints, so it may be invalid. */
export function withPatterns(spec: Spec, drawn: unknown, random: Random): unknown {
  if (!spec.params) return relatedCalls(spec, drawn as Call[], random);
  const input = { ...(drawn as NamedInput) };
  relateCollections(spec.params, input, random);
  relateNumbers(spec.params, input, random);
  return input;
}

type Pattern = (items: unknown[], random: Random) => unknown[];

const inRuns: Pattern = (items, random) =>
  items.flatMap((item) => repeated(random.pick([1, 1, 2, 3]), item));

const mostlyOneValue: Pattern = (items, random) => {
  const [common, share] = [random.pick(items), random.pick([0.2, 0.4, 0.7])];
  return items.map((item) => (random.chance(share) ? common : item));
};

/** Two parts, each of which rises, falls or stays as it is. Hills and valleys are among them. */
const inSlopes: Pattern = (items, random) => {
  const cut = random.int(0, items.length);
  return [items.slice(0, cut), items.slice(cut)].flatMap((part) => {
    const rising = part.toSorted(ascending);
    return random.pick([part, rising, rising.toReversed()]);
  });
};

const sortedAndRotated: Pattern = (items, random) =>
  rotated(items.toSorted(ascending), random.int(0, items.length));

const mirrored: Pattern = (items, random) => {
  const half = items.slice(0, Math.ceil(items.length / 2) + 1);
  return [...half, ...half.toReversed().slice(random.int(0, 1))];
};

const consecutive: Pattern = (items, random) => {
  if (typeof items[0] !== 'number') return items;
  const numbers = range(items.length, random.pick([0, 1, items[0]]));
  return random.pick([numbers, random.shuffle(numbers)]);
};

const PATTERNS = [inRuns, mostlyOneValue, inSlopes, sortedAndRotated, mirrored, consecutive];

/** Ways to make one sequence from another. */
const RELATIONS: Pattern[] = [
  (items) => items,
  (items, random) => random.shuffle(items),
  (items, random) => items.filter(() => random.chance(0.6)),
  (items, random) => random.pick([stretchOf(items, random), items.slice(0, items.length >> 1)]),
];

function stretchOf<T>(items: T[], random: Random): T[] {
  const start = random.int(0, items.length - 1);
  return items.slice(start, random.int(start + 1, items.length));
}

/** One change to a sequence of that length, which uses only the items that are there. */
export function rearranging(length: number, random: Random): <T>(items: T[]) => T[] {
  if (length === 0) return (items) => items;
  const places = range(length);
  const [from, to] = random.array(2, () => random.pick(places));
  const order = random.pick([
    places.with(from, to).with(to, from),
    places.with(to, from),
    places.toSpliced(to, 0, from),
    places.toSpliced(from, 1),
    places.slice(Math.min(from, to), Math.max(from, to) + 1),
    places.toReversed(),
  ]);
  return (items) => order.map((place) => items[place]);
}

/** A string or an array in one of the patterns, or one edit away from it. */
function following(patterns: Pattern[], value: string | unknown[], random: Random): unknown {
  if (value.length === 0) return value;
  return withItems(value, (items) => {
    const exact = random.pick(patterns)(items, random);
    return random.chance(0.4) ? rearranging(exact.length, random)(exact) : exact;
  });
}

/** Each string, array, grid or tree may get a pattern, or become a relative of another one. */
function relateCollections(params: Shapes, input: NamedInput, random: Random): void {
  const models = new Map<string, unknown>();
  for (const [name, shape] of random.shuffle(Object.entries(params))) {
    const kind = `${shape.type} ${shape.picture}`;
    const model = random.chance(0.7) ? models.get(kind) : undefined;
    if (shape.picture === 'tree' && model) {
      const tree = random.pick([model as LevelOrder, ...subtreesOf(model as LevelOrder)]);
      input[name] = random.pick([model, tree, editedTree(tree, random)]);
    } else if (shape.picture === 'grid' && random.chance(0.7)) {
      const rows = input[name] as unknown[][];
      const cells = rows.flat().length > 0 ? mostlyOneValue(rows.flat(), random) : [];
      input[name] = rows.map((row) => cells.splice(0, row.length));
    } else if (isSequence(shape, input[name]) && !shape.numbering) {
      if (model) input[name] = following(RELATIONS, model as string | unknown[], random);
      else if (random.chance(0.5)) input[name] = following(PATTERNS, input[name], random);
    }
    models.set(kind, input[name]);
  }

  // Sequences may describe the same things, and must then be equally long.
  const sequences = Object.keys(params).filter((name) => isSequence(params[name], input[name]));
  if (sequences.length < 2 || random.chance(0.8)) return;
  const length = Math.min(...sequences.map((name) => (input[name] as unknown[]).length));
  for (const name of sequences) input[name] = (input[name] as unknown[]).slice(0, length);
}

/** A number that stands alone is often a position in a collection, one of its values, or a sum. */
function relateNumbers(params: Shapes, input: NamedInput, random: Random): void {
  const collections = Object.keys(params)
    .filter((name) => isSequence(params[name], input[name]) || Array.isArray(input[name]))
    .map((name) => [...(input[name] as Iterable<unknown>)].filter((item) => item !== null));
  const counts = Object.values(params).map(({ numbering }) => numbering?.count);
  for (const [name, { bounds }] of Object.entries(params)) {
    const drawn = input[name];
    if (!bounds || counts.includes(name) || typeof drawn !== 'number') continue;
    const [min, max] = bounds;
    const items = collections.length > 0 ? random.pick(collections) : undefined;
    const candidates = items ? targetsIn(items, random) : [scaledDown(drawn, random)];
    // A number that may be far below zero is no position.
    if (items && min >= -1) candidates.push(...positionsIn(items, random));
    input[name] = random.pick([drawn, ...candidates.filter((it) => min <= it && it <= max)]);
  }
}

/** Shapes draw few numbers between the small ones and the huge ones. */
function scaledDown(value: number, random: Random): number {
  return Math.round(Math.sign(value) * Math.abs(value) ** random.fraction()) + 0;
}

/** -1 often means no position, and a count of steps may go round more than once. */
function positionsIn({ length }: unknown[], random: Random): number[] {
  return [-1, ...ints(3, 0, length, random), random.int(0, 3 * length)];
}

/** Values that are there, sums of them, and near misses of both. */
function targetsIn(items: unknown[], random: Random): number[] {
  const values = items.flat().filter(isNumber);
  if (values.length === 0) return [];
  const targets = [
    ...random.array(3, () => random.pick(values)),
    random.pick(values) + random.pick(values),
    stretchOf(values, random).reduce((sum, value) => sum + value),
  ];
  return targets.map((target) => target + random.pick([-1, 0, 0, 0, 1]));
}

/** Later calls often take the arguments of earlier ones. A call that would break a rule is left out. */
function relatedCalls(spec: Spec, [creation, ...calls]: Call[], random: Random): Call[] {
  const related = [creation];
  const share = random.pick([0, 0.5, 0.8]);
  for (const [name, ...args] of calls) {
    const [, ...earlier] = random.pick(related);
    const reused = args.map((arg, index): unknown => {
      const model: unknown = earlier[index];
      if (typeof model !== typeof arg || !random.chance(share)) return arg;
      return isText(model) ? following(RELATIONS, model, random) : model;
    });
    const choices: Call[] = [
      [name, ...reused],
      [name, ...args],
    ];
    const call = choices.find((it) => isValid(spec, [...related, it]));
    if (call) related.push(call);
  }
  // A rule may hold only once there are enough calls.
  return isValid(spec, related) ? related : [creation, ...calls];
}
