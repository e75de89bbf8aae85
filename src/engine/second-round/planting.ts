// Puts chosen values into inputs, as a fuzzer does with the words of its dictionary.
import { drawnInputs, unlessItThrows } from '../spec/inputs';
import { type Constant, isConstant, isNumber, isText, partsOf, withParts } from '../spec/parts';
import { Random } from '../spec/random';
import type { Spec } from '../spec/spec';

/** Values that JavaScript treats in a way that people forget. Those of a group are planted together. */
export const TRAPS: Constant[][] = [
  // Falsy values.
  [0],
  [''],
  // `sort()` with no comparator orders these as text, and `%` keeps the sign of a negative number.
  [9, 10, 100],
  [-1, -2, -10],
  // `|` and `>>` keep 32 bits of a value, or of a sum.
  [2 ** 30, 2 ** 30 + 1, 2 ** 31 - 1],
  [2 ** 31, 2 ** 32, 2 ** 32 + 1],
  [-(2 ** 31), -(2 ** 31) - 1],
  // A plain object inherits these keys.
  ['constructor'],
  ['__proto__'],
  ['toString', 'valueOf'],
  // These are what other values become as keys, or when they are joined.
  ['null', 'undefined'],
  [',', ' '],
];

/** The input with each constant in the place of one of its values. It need not be valid. */
export function withConstants(
  spec: Spec,
  input: unknown,
  constants: Constant[],
  random: Random,
): unknown {
  const values = new Set(partsOf(spec, input, isConstant));
  const replacements = new Map<unknown, Constant>();
  for (const constant of constants) {
    const alike = [...values].filter((value) => typeof value === typeof constant);
    if (alike.length === 0) continue;
    let old = random.pick(alike);
    let planted = constant;
    if (typeof constant === 'number' && random.chance(0.5)) {
      // Replacing the nearest value keeps the order, which a sorted array or a search tree needs.
      const gap = (value: Constant): number => Math.abs(Number(value) - constant);
      old = alike.reduce((nearest, value) => (gap(value) < gap(nearest) ? value : nearest));
    } else if (typeof old === 'string' && random.chance(0.5)) {
      const index = random.int(0, old.length);
      planted = old.slice(0, index) + constant + old.slice(index + random.int(0, 1));
    }
    values.delete(old);
    replacements.set(old, planted);
  }
  // Every copy of a value changes, so a target that was in an array still is.
  return withParts(spec, input, (part) => replacements.get(part));
}

/** The input with two neighbours whose difference, sum or ratio is the constant. It need not be valid. */
export function withComputed(
  spec: Spec,
  input: unknown,
  constant: number,
  random: Random,
): unknown {
  const numbers = partsOf(spec, input, isNumber);
  if (numbers.length < 2) return undefined;
  const at = random.int(1, numbers.length - 1);
  // Two places back is the same coordinate of the previous point.
  const other = numbers[at - Math.min(at, random.int(1, 2))];
  const planted = random.pick([
    other + constant,
    other - constant,
    constant - other,
    other * constant + 0,
  ]);
  let index = 0;
  return withParts(spec, input, (part) => (isNumber(part) && index++ === at ? planted : undefined));
}

/**
 * Inputs from the spec's own generator, which is steered towards the constants. It could have drawn
 * each of them by chance, so they keep even the promises that no rule states.
 */
export function* drawnWithConstants(
  spec: Spec,
  constants: Constant[],
  seed: number,
  draws: number,
): Iterable<unknown> {
  const random = new SteeredRandom(seed, constants);
  for (const input of drawnInputs(spec, random, draws, unlessItThrows))
    if (random.wasSteered) yield input;
}

const STEERED_SHARE = 0.3;
/** A narrower range is usually a length, an index or a choice, and chance covers it anyway. */
const MIN_STEERED_RANGE = 64;

class SteeredRandom extends Random {
  wasSteered = false;
  private readonly coin: Random;

  constructor(
    seed: number,
    private readonly constants: Constant[],
  ) {
    super(seed);
    this.coin = new Random(seed + 1);
  }

  override begin(size: number): this {
    super.begin(size);
    this.wasSteered = false;
    return this;
  }

  override chance(probability: number): boolean {
    return this.coin.chance(probability);
  }

  override int(min: number, max: number): number {
    const steered = max - min < MIN_STEERED_RANGE ? undefined : this.numberWithin(min, max);
    return steered ?? super.int(min, max);
  }

  override value(min: number, max: number): number {
    const steered = Number.isFinite(max - min) ? this.numberWithin(min, max) : undefined;
    return steered ?? super.value(min, max);
  }

  override word(length: number, alphabet: string): string {
    const word = super.word(length, alphabet);
    const fits = (it: Constant): it is string =>
      isText(it) && it !== '' && it.length <= length && [...it].every((c) => alphabet.includes(c));
    const text = this.oneThat(fits);
    if (text === undefined) return word;
    const index = this.coin.int(0, length - text.length);
    return word.slice(0, index) + text + word.slice(index + text.length);
  }

  private numberWithin(min: number, max: number): number | undefined {
    return this.oneThat(
      (it): it is number => Number.isInteger(it) && min <= Number(it) && Number(it) <= max,
    );
  }

  private oneThat<T extends Constant>(fits: (constant: Constant) => constant is T): T | undefined {
    const fitting = this.constants.filter(fits);
    if (fitting.length === 0 || !this.chance(STEERED_SHARE)) return undefined;
    this.wasSteered = true;
    return this.coin.pick(fitting);
  }
}
