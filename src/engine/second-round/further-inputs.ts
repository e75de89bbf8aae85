// The small inputs of the second round, which only code that passes every case gets to.
import { Audit, type Bounds, type Extent } from '../spec/audit';
import { otherForms } from '../spec/forms';
import { drawnInputs, RANDOM_COUNT, unlessItThrows } from '../spec/inputs';
import { collisions, nearMisses } from './near-misses';
import {
  type Constant,
  drawnWithConstants,
  isConstant,
  partsOf,
  TRAPS,
  withComputed,
  withConstants,
} from './planting';
import { overlaps, tinyInputs } from './tiny-inputs';
import { Random } from '../spec/random';
import type { Shape } from '../spec/shape';
import type { Spec } from '../spec/spec';

const MORE_RANDOM = RANDOM_COUNT * 9;
/** What the random inputs may weigh together. See `scalesFor`. */
const MAX_WEIGHT = 120_000;
/** Some near misses have 257 elements, which is no small input where the best time is cubic. */
const MAX_CUBIC_SIZE = 100;
const INPUTS_IN_OTHER_FORMS = 6;
const INPUTS_PER_TRAP = 6;
const INPUTS_PER_CONSTANT = 8;
const MAX_CONSTANTS = 40;
const MAX_CONSTANT_LENGTH = 40;
const TRIES_PER_INPUT = 5;
const TINY_INPUTS = 500;
const TINY_INPUTS_PER_CONSTANT = 120;
const MAX_TINY_CONSTANTS = 6;
const TRIES_PER_TINY_INPUT = 6;
const TINY_NUMBERS = [
  [1, 2],
  [0, 1, 2],
  [-1, 0, 1],
];
/** A value is well tested once this many inputs hold it. */
const MIN_HOLDERS = 5;

export interface FurtherInput {
  /** JSON text. */
  input: string;
  /** It was made by editing an input, so it may break a promise that only the generator keeps. */
  isEdited: boolean;
}

/** Makes valid inputs that differ from a suite's small ones, the `samples`, and from one another. */
export class FurtherInputs {
  private readonly seen: Set<string>;
  private readonly extents = new Map<string, Extent>();
  private readonly random: Random;

  constructor(
    private readonly spec: Spec,
    private readonly samples: unknown[],
    private readonly seed: number,
  ) {
    this.seen = new Set(samples.map((input) => JSON.stringify(input)));
    for (const input of samples) spec.audit(input, new Audit(this.extents));
    // Not the stream that drew the samples.
    this.random = new Random(~seed);
  }

  /** For any attempt: more random inputs, JavaScript's traps, near misses and other forms. */
  forEveryone(): FurtherInput[] {
    const { spec, samples, random } = this;
    const edited = [
      ...nearMisses(spec, samples, random, (input) => this.isAllowed(input)),
      ...random
        .array(INPUTS_IN_OTHER_FORMS, () => random.pick(samples))
        .flatMap((input) => unlessItThrows(() => [...otherForms(spec, input)]) ?? [])
        .map(([, form]) => form),
    ];
    return [
      ...this.moreRandom(),
      ...TRAPS.flatMap((group) => this.holding(group, INPUTS_PER_TRAP)),
      ...this.take(edited, Infinity, true),
    ];
  }

  /** For any attempt too: every tiny input, and sequences that overlap. */
  tinyForEveryone(): FurtherInput[] {
    const letters = this.letters();
    return [
      ...[letters.slice(0, 2), letters, ...TINY_NUMBERS].flatMap((it) =>
        this.tiny(it, TINY_INPUTS),
      ),
      ...[letters.slice(0, 2), TINY_NUMBERS[0]].flatMap((it) => [
        ...this.take(overlaps(this.spec, this.samples[0], it), Infinity, true),
      ]),
    ];
  }

  /** For one attempt. Its `own` constants, however common, also go in every place of a tiny input. */
  withConstants(rare: Constant[], own: Constant[] = []): FurtherInput[] {
    const { spec, samples, random } = this;
    const numbers = own.filter((it) => typeof it === 'number');
    const symbols = own.filter((it) => typeof it === 'number' || it.length === 1);
    const tiny = symbols.slice(0, MAX_TINY_CONSTANTS).flatMap((it) => {
      const plain = typeof it === 'number' ? TINY_NUMBERS[0] : this.letters().slice(0, 2);
      return this.tiny([...new Set([it, ...plain])], TINY_INPUTS_PER_CONSTANT);
    });
    const computed = numbers.slice(0, MAX_CONSTANTS).flatMap((constant) => {
      const tries = random.array(INPUTS_PER_CONSTANT * 3 * TRIES_PER_INPUT, () =>
        withComputed(spec, random.pick(samples), constant, random),
      );
      return [...this.take(tries, INPUTS_PER_CONSTANT * 3, true)];
    });
    const isAllowed = (input: unknown): boolean => this.isAllowed(input);
    const colliding = nearMisses(spec, samples, random, isAllowed, collisions(numbers, random));
    return [...this.planting(rare), ...tiny, ...computed, ...this.take(colliding, Infinity, true)];
  }

  /** Each constant alone, and then several together. */
  private planting(constants: Constant[]): FurtherInput[] {
    const planted = new Map<Constant, FurtherInput[]>();
    // Most constants of a long file fit no input, so more are tried than are kept.
    for (const constant of constants.slice(0, MAX_CONSTANTS * 5)) {
      const inputs = this.holding([constant], INPUTS_PER_CONSTANT);
      if (inputs.length > 0 && planted.set(constant, inputs).size === MAX_CONSTANTS) break;
    }
    const together = this.holding([...planted.keys()], INPUTS_PER_CONSTANT * 2);
    return [...[...planted.values()].flat(), ...together];
  }

  /** The three characters that the samples hold most often. */
  private letters(): string[] {
    const isText = (part: unknown): part is string => typeof part === 'string';
    const counts = new Map<string, number>();
    for (const text of this.samples.flatMap((input) => partsOf(this.spec, input, isText))) {
      for (const letter of text) counts.set(letter, (counts.get(letter) ?? 0) + 1);
    }
    return [...counts.keys()].sort((a, b) => counts.get(b)! - counts.get(a)!).slice(0, 3);
  }

  private tiny(symbols: Constant[], count: number): FurtherInput[] {
    if (symbols.length < 2) return [];
    const all = tinyInputs(this.spec, this.samples[0], symbols);
    return [...this.take(firstOf(all, count * TRIES_PER_TINY_INPUT), count, true)];
  }

  private *moreRandom(): Iterable<FurtherInput> {
    const { spec, random } = this;
    const weightOf = scalesFor(spec);
    let room = spec.definition.growth?.target === 'exponential' ? MAX_WEIGHT / 10 : MAX_WEIGHT;
    for (const it of this.take(
      drawnInputs(spec, random, MORE_RANDOM * 3, unlessItThrows),
      MORE_RANDOM,
      false,
    )) {
      if ((room -= weightOf(it.input)) < 0) return;
      yield it;
    }
  }

  private holding(constants: Constant[], count: number): FurtherInput[] {
    const { spec, samples, random, seed } = this;
    if (constants.length === 0) return [];
    const tries = count * TRIES_PER_INPUT;
    const edited = random.array(tries, () =>
      withConstants(spec, random.pick(samples), random.shuffle(constants).slice(0, 3), random),
    );
    return [
      ...this.take(drawnWithConstants(spec, constants, seed, tries), count, false),
      ...this.take(edited, count, true),
    ];
  }

  private *take(
    inputs: Iterable<unknown>,
    most: number,
    isEdited: boolean,
  ): Iterable<FurtherInput> {
    let taken = 0;
    for (const value of inputs) {
      if (value === undefined) continue;
      const input = JSON.stringify(value);
      if (this.seen.has(input) || !this.isAllowed(value)) continue;
      this.seen.add(input);
      yield { input, isEdited };
      if (++taken === most) return;
    }
  }

  private isAllowed(input: unknown): boolean {
    const isCubic = this.spec.definition.growth?.target === 'n^3';
    const audit = new CautiousAudit(this.extents);
    return !!unlessItThrows(() => {
      this.spec.audit(input, audit);
      return audit.broken === undefined && !(isCubic && this.spec.size(input) > MAX_CUBIC_SIZE);
    });
  }
}

function* firstOf<T>(items: Iterable<T>, count: number): Iterable<T> {
  for (const item of items) {
    yield item;
    if (--count === 0) return;
  }
}

/** A bound that a spec leaves open is taken to be as far as its own inputs go. */
class CautiousAudit extends Audit {
  constructor(private readonly known: ReadonlyMap<string, Extent>) {
    super();
  }

  override within(label: string, value: number, [min, max]: Bounds): void {
    const known = min === -Infinity || max === Infinity ? this.known.get(label) : undefined;
    const least = known && min === -Infinity ? known.least : min;
    const greatest = known && max === Infinity ? known.greatest : max;
    this.require(least <= value && value <= greatest, label);
  }
}

/** A guess at an input's cost that needs no clock: its length, and any number that is a size. */
function scalesFor({ params = {}, definition: { growth } }: Spec): (text: string) => number {
  const isSize = (name: string, { type, bounds }: Shape): boolean =>
    type === 'number' &&
    (growth ? growth.n.split(/[^\w.]+/).includes(name) : !!bounds && bounds[1] <= 1e6);
  const sizes = Object.keys(params).filter((name) => isSize(name, params[name]));
  const costOf = (size: number): number => Math.min(Math.abs(size) / 10, 1000);
  return (text) =>
    sizes.reduce((weight, name) => weight + costOf(JSON.parse(text)[name]), text.length);
}

/** The numbers, strings and characters that many of the inputs hold. */
export function commonValues(spec: Spec, inputs: unknown[]): Constant[] {
  const holders = new Map<Constant, number>();
  for (const input of inputs) {
    const values = partsOf(spec, input, isConstant);
    const characters = values.flatMap((value) => (typeof value === 'string' ? [...value] : []));
    for (const value of new Set([...values, ...characters])) {
      holders.set(value, (holders.get(value) ?? 0) + 1);
    }
  }
  return [...holders].filter(([, count]) => count >= MIN_HOLDERS).map(([value]) => value);
}

/** Those that could add an input. Nearly all code has the rest, and every attempt is tried on them. */
export function unusual(constants: Constant[]): Constant[] {
  return constants.filter((it) => it !== '' && !TINY_NUMBERS.flat().includes(it as number));
}

/** The constants themselves, then their neighbours and their parts, but for the `common` ones. */
export function valuesToPlant(constants: Constant[], common: Constant[]): Constant[] {
  const relatives = constants.flatMap((it): Constant[] =>
    typeof it === 'number' ? [0 - it, it - 1, it + 1] : [...it],
  );
  const values = new Set([...constants, ...relatives]);
  for (const value of common) values.delete(value);
  return [...values].filter((value) => String(value).length <= MAX_CONSTANT_LENGTH);
}
