// Makes a costly input smaller and smaller, while it stays as costly as it can for its size.
import type { NamedInput, Shapes } from '../spec/shape';
import type { Spec } from '../spec/spec';
import { lengthOf } from './built-ins';
import { allowedBeside } from './families';
import type { Metered, Trial } from './metered';

/** A run is stopped at the greater of these. Code of the right class seldom comes near. */
const STEPS = { least: 3e4, forEachItem: 40 };
const BUDGET = 1e7;
const MAX_RUNGS = 60;
/** A cheaper run shows nothing. */
const SMALLEST = 60;
/** The cost may fall by this factor from one rung to the next. */
const MAX_FALL = 7;
const SMALL_VALUE = 40;

export function rungOf(attempt: Metered, input: unknown): Trial {
  return attempt.run(input, Math.max(STEPS.least, attempt.spec.size(input) * STEPS.forEachItem));
}

/** The rungs below `start`. */
export function descend(attempt: Metered, start: Trial): Trial[] {
  const { spec } = attempt;
  const isValid = allowedBeside(spec, start.input);
  const budget = attempt.spent + BUDGET;
  const seen = new Set([JSON.stringify(start.input)]);
  const below = ({ input, size, ending, spent }: Trial): Trial | undefined => {
    const isStopped = ending === 'out-of-steps';
    for (const share of [...(isStopped || size > 1000 ? [1 / 8] : []), 1 / 2, 3 / 4, 7 / 8]) {
      const least = spent / Math.max(MAX_FALL, size > 1000 && !isStopped ? 1.5 / share : 0);
      let best: Trial | undefined;
      for (const candidate of smallerInputs(spec, input, share)) {
        if (attempt.spent > budget) return undefined;
        const text = JSON.stringify(candidate);
        // To make and to check a long input is work too.
        attempt.spent += text.length;
        if (seen.size === seen.add(text).size || !isValid(candidate)) continue;
        const rung = rungOf(attempt, candidate);
        if (rung.ending === 'out-of-steps') return rung;
        if (rung.ending === 'done' && rung.spent > (best?.spent ?? least)) best = rung;
      }
      if (best) return best;
    }
    return undefined;
  };

  const rungs = [start];
  while (rungs.length < MAX_RUNGS && rungs.at(-1)!.spent > SMALLEST) {
    const next = below(rungs.at(-1)!);
    if (!next) break;
    rungs.push(next);
  }
  return rungs.slice(1);
}

/** They need not be valid. What makes an input costly may be at either end of it, or in between. */
export function* smallerInputs(spec: Spec, input: unknown, share: number): Iterable<unknown> {
  if (spec.params) return yield* smallerParams(spec.params, input as NamedInput, share);
  const [first, ...calls] = input as unknown[][];
  for (const cut of CUTS) {
    const smaller = first.map((arg) => (Array.isArray(arg) ? cut(arg, share) : scaled(arg, share)));
    yield [smaller, ...cut(calls, share)];
    yield [first, ...cut(calls, share)];
  }
}

function* smallerParams(params: Shapes, input: NamedInput, share: number): Iterable<NamedInput> {
  const names = Object.keys(params);
  const change = (chosen: string[], cut?: Cut): NamedInput => {
    const smaller = (name: string, value = input[name]): unknown => {
      if (!cut || typeof value === 'number') return scaled(value, share);
      if (typeof value === 'string') return cut([...value], share).join('');
      if (!Array.isArray(value)) return value;
      const isGrid = params[name].picture === 'grid';
      return cut(isGrid ? value.map((row: unknown[]) => cut(row, share)) : value, share);
    };
    return { ...input, ...Object.fromEntries(chosen.map((name) => [name, smaller(name)])) };
  };
  const longest = Math.max(...names.map((name) => lengthOf(input[name])));
  const long = names.filter((name) => lengthOf(input[name]) * 4 >= longest);
  const numbers = names.filter((name) => typeof input[name] === 'number');
  // Pairs beside a number are most often the edges of a graph, beside its count of vertices.
  const graphs = names.filter(
    (it) => numbers.length > 0 && params[it].type === 'number[][]' && params[it].picture !== 'grid',
  );
  // Small values in a list are easy to read, and lose their point if they all become 1.
  const large = names.filter((it) => !graphs.includes(it) && largestIn(input[it]) > SMALL_VALUE);

  for (const name of graphs) {
    // A part of a graph is its first vertices, with all the edges between them.
    const edges = input[name] as number[][];
    const end = largestIn(edges.map((edge) => edge.slice(0, 2))) * share;
    const fewer = Object.fromEntries(
      numbers.map((it) => [it, Math.ceil(Number(input[it]) * share)]),
    );
    yield { ...input, ...fewer, [name]: edges.filter(([from, to]) => from < end && to < end) };
  }
  for (const cut of CUTS) yield* [change([...long, ...numbers], cut), change(long, cut)];
  yield* [change(numbers), change([...numbers, ...large])];
  for (const name of names) yield* CUTS.slice(0, 2).map((cut) => change([name], cut));
  for (const name of large) yield change([name]);
}

type Cut = <T>(items: T[], share: number) => T[];

const kept = ({ length }: unknown[], share: number): number =>
  Math.max(1, Math.floor(length * share));

const CUTS: Cut[] = [
  (items, share) => items.slice(0, kept(items, share)),
  (items, share) => items.slice(-kept(items, share)),
  (items, share) => items.toSpliced(kept(items, share) >> 1, items.length - kept(items, share)),
  (items, share) =>
    items.slice((items.length - kept(items, share)) >> 1).slice(0, kept(items, share)),
];

export function largestIn(value: unknown): number {
  if (!Array.isArray(value)) return typeof value === 'number' ? Math.abs(value) : 0;
  return value.reduce<number>((most, item) => Math.max(most, largestIn(item)), 0);
}

/** Every whole number in the value, brought nearer to 0. None that was not 0 becomes 0. */
export function scaled(value: unknown, share: number): unknown {
  if (typeof value === 'number' && Number.isInteger(value)) {
    return Math.sign(value) * Math.max(1, Math.floor(Math.abs(value) * share));
  }
  if (Array.isArray(value)) return value.map((item) => scaled(item, share));
  if (typeof value !== 'object' || value === null) return value;
  return Object.fromEntries(Object.entries(value).map(([name, it]) => [name, scaled(it, share)]));
}
