// The small inputs of the second round, which only code that passes every case gets to.
import type { Bounds } from '../spec/audit';
import { tally } from '../spec/checkers';
import { FORMS, inForm } from '../spec/forms';
import { drawnInputs, RANDOM_COUNT, Sieve, unlessItThrows, validBeside } from '../spec/inputs';
import { type Constant, isConstant, isNumber, isText, partsOf } from '../spec/parts';
import { Random } from '../spec/random';
import type { NamedInput, Shape } from '../spec/shape';
import type { Spec } from '../spec/spec';
import { collisions, nearMisses } from './near-misses';
import { drawnWithConstants, TRAPS, withComputed, withConstants } from './planting';
import { overlaps, tinyInputs } from './tiny-inputs';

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
  private readonly sieve: Sieve;
  private readonly random: Random;
  /** The three characters that the samples hold most often. */
  private readonly letters: string[];

  constructor(
    private readonly spec: Spec,
    private readonly samples: unknown[],
    private readonly seed: number,
  ) {
    const isValid = validBeside(spec, samples, closed);
    const maxSize = spec.definition.growth?.target === 'n^3' ? MAX_CUBIC_SIZE : Infinity;
    this.sieve = new Sieve(samples, (input) => isValid(input) && spec.size(input) <= maxSize);
    // Not the stream that drew the samples.
    this.random = new Random(~seed);
    const counts = tally([...samples.flatMap((input) => partsOf(spec, input, isText)).join('')]);
    this.letters = [...counts.keys()].sort((a, b) => counts.get(b)! - counts.get(a)!).slice(0, 3);
  }

  /** For any attempt: more random inputs, JavaScript's traps, near misses and other forms. */
  *varied(): Iterable<FurtherInput> {
    const { spec, samples, random } = this;
    const misses = nearMisses(spec, samples, random, this.sieve.isAllowed);
    const forms = random
      .array(INPUTS_IN_OTHER_FORMS, () => random.pick(samples))
      .flatMap((input) => FORMS.map((form) => unlessItThrows(() => inForm(spec, input, form))));
    yield* this.moreRandom();
    for (const group of TRAPS) yield* this.holding(group, INPUTS_PER_TRAP);
    yield* this.edited([...misses, ...forms]);
  }

  /** For any attempt: every tiny input over two or three symbols. */
  *exhaustive(): Iterable<FurtherInput> {
    const two = this.letters.slice(0, 2);
    for (const it of [two, this.letters, ...TINY_NUMBERS])
      yield* this.tiny(tinyInputs, it, TINY_INPUTS);
    for (const it of [two, TINY_NUMBERS[0]]) yield* this.tiny(overlaps, it, Infinity);
  }

  /** For one attempt. Its `own` constants, however common, also go in every place of a tiny input. */
  withConstants(rare: Constant[], own: Constant[] = []): FurtherInput[] {
    const { spec, samples, random } = this;
    const numbers = own.filter(isNumber);
    const symbols = own.filter((it) => isNumber(it) || it.length === 1);
    const tiny = symbols.slice(0, MAX_TINY_CONSTANTS).flatMap((it) => {
      const plain = isNumber(it) ? TINY_NUMBERS[0] : this.letters.slice(0, 2);
      return [...this.tiny(tinyInputs, [...new Set([it, ...plain])], TINY_INPUTS_PER_CONSTANT)];
    });
    const computed = numbers.slice(0, MAX_CONSTANTS).flatMap((constant) => {
      const tries = random.array(INPUTS_PER_CONSTANT * 3 * TRIES_PER_INPUT, () =>
        withComputed(spec, random.pick(samples), constant, random),
      );
      return [...this.edited(tries, INPUTS_PER_CONSTANT * 3)];
    });
    const pairs = collisions(numbers, random);
    const colliding = nearMisses(spec, samples, random, this.sieve.isAllowed, pairs);
    return [...this.planting(rare), ...tiny, ...computed, ...this.edited(colliding)];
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

  private tiny(
    make: typeof tinyInputs,
    symbols: Constant[],
    count: number,
  ): Iterable<FurtherInput> {
    if (symbols.length < 2) return [];
    const all = make(this.spec.params ?? {}, symbols, this.samples[0] as NamedInput);
    return this.edited(all, count, count * TRIES_PER_TINY_INPUT);
  }

  private *moreRandom(): Iterable<FurtherInput> {
    const { spec, random } = this;
    const weightOf = scalesFor(spec);
    let room = spec.definition.growth?.target === 'exponential' ? MAX_WEIGHT / 10 : MAX_WEIGHT;
    const drawn = drawnInputs(spec, random, MORE_RANDOM * 3, unlessItThrows);
    for (const input of this.sieve.take(drawn, MORE_RANDOM)) {
      if ((room -= weightOf(input)) < 0) return;
      yield { input, isEdited: false };
    }
  }

  private holding(constants: Constant[], count: number): FurtherInput[] {
    const { spec, samples, random, seed } = this;
    if (constants.length === 0) return [];
    const tries = count * TRIES_PER_INPUT;
    const planted = random.array(tries, () =>
      withConstants(spec, random.pick(samples), random.shuffle(constants).slice(0, 3), random),
    );
    const drawn = [...this.sieve.take(drawnWithConstants(spec, constants, seed, tries), count)];
    return [...drawn.map((input) => ({ input, isEdited: false })), ...this.edited(planted, count)];
  }

  private *edited(
    candidates: Iterable<unknown>,
    most?: number,
    tries?: number,
  ): Iterable<FurtherInput> {
    for (const input of this.sieve.take(candidates, most, tries)) yield { input, isEdited: true };
  }
}

/** A bound that a spec leaves open is taken to be as far as its own inputs go. */
function closed([min, max]: Bounds, [least, greatest]: Bounds): Bounds {
  return [min === -Infinity ? least : min, max === Infinity ? greatest : max];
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
  const holders = tally(
    inputs.flatMap((input) => {
      const values = partsOf(spec, input, isConstant);
      return [...new Set([...values, ...values.filter(isText).join('')])];
    }),
  );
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
