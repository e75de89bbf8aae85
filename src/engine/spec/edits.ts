// The generated inputs of a problem that has no generator of its own. Nobody has chosen its edge cases
// or its worst cases, so these stand in for them.
import { keepingHabits } from './habits';
import { largeInputs, randomInputs, Sieve, unlessItThrows } from './inputs';
import { isNumber, isText, withEach, withItems } from './parts';
import { rearranging } from './patterns';
import { Random } from './random';
import { isValid, type Spec } from './spec';

const EDIT_COUNT = 300;
const TRIES_PER_INPUT = 10;
const MAX_CHANGES = 3;
const NARROW_COUNT = 100;
/** Long enough for a count to pass 2^32 where it grows exponentially. */
const MAX_NARROW_SIZE = 80;

/** Random inputs, edits of the examples, and inputs of few different values. The smallest come first. */
export function smallDraftInputs(written: Spec, seed: number, randomCount?: number): unknown[] {
  const spec = keepingHabits(written);
  const drawn = randomInputs(spec, seed, randomCount);
  // An author's own generator may keep a promise that the others would break.
  if (spec.definition.random || spec.domain()) return drawn;

  const examples = spec.definition.examples.map(({ input }) => input);
  const sieve = sieveFor(spec, [...examples, ...drawn]);
  const random = new NarrowRandom(seed);
  const narrow = [...sieve.take(narrowDraws(spec, random), NARROW_COUNT)];
  const texts = [...drawn.map((input) => JSON.stringify(input)), ...narrow];
  const parents = [...examples];
  for (const text of sieve.take(editsOf(examples, parents, random), EDIT_COUNT)) {
    texts.push(text);
    parents.push(JSON.parse(text));
  }
  return texts.sort((a, b) => a.length - b.length).map((text): unknown => JSON.parse(text));
}

/** The largest input, and the same with many repeats, where counts grow until a modulus matters. */
export function largeDraftInputs(written: Spec, seed: number): [name: string, input: unknown][] {
  const spec = keepingHabits(written);
  const large = largeInputs(spec, seed);
  if (spec.definition.large || spec.definition.random || spec.domain()) return large;
  const [ofOne, ofTwo] = [1, 2].map((it) => spec.draw(new NarrowRandom(seed, it).begin(Infinity)));
  // A target or a limit then matches the one value, where otherwise it would be at its greatest.
  const lowest = (value: unknown, name: string): unknown => {
    const { bounds } = spec.params![name];
    return bounds ? Math.min(bounds[1], Math.max(0, bounds[0])) : value;
  };
  const sieve = sieveFor(spec, [large[0]?.[1]]);
  const [one] = sieve.take([spec.params && withEach(ofOne, lowest), ofOne]);
  const [two] = sieve.take([ofTwo]);
  if (one) large.push(['a large input of one value', JSON.parse(one)]);
  if (two) large.push(['a large input of two values', JSON.parse(two)]);
  return large;
}

function sieveFor(spec: Spec, known: unknown[]): Sieve {
  return new Sieve(known, (input) => !!unlessItThrows(() => isValid(spec, input)));
}

function* narrowDraws(spec: Spec, random: Random): Iterable<unknown> {
  for (let tries = 0; tries < NARROW_COUNT * TRIES_PER_INPUT; tries++) {
    yield spec.draw(random.begin(random.int(1, random.pick([6, MAX_NARROW_SIZE]))));
  }
}

/** Edits often keep a promise that the spec does not know of. Edits of edits get further from home. */
function* editsOf(examples: unknown[], parents: unknown[], random: Random): Iterable<unknown> {
  for (let tries = 0; examples.length > 0 && tries < EDIT_COUNT * TRIES_PER_INPUT; tries++) {
    let input = random.pick(random.chance(0.3) ? examples : parents);
    for (let changes = random.int(1, MAX_CHANGES); changes > 0; changes--) {
      input = edited(input, numbersIn(input), random);
    }
    yield input;
  }
}

/** Gives each case only a few values from each range: the simplest ones, or else those at its ends. */
class NarrowRandom extends Random {
  private chosen = new Map<string, number[]>();

  /** With `count`, it takes that many of the least values from 0 up. */
  constructor(
    seed: number,
    private readonly count?: number,
  ) {
    super(seed);
  }

  override begin(size: number): this {
    this.chosen = new Map();
    return super.begin(size);
  }

  override value(min: number, max: number): number {
    const key = `${min} ${max}`;
    if (!this.chosen.has(key)) {
      const telling = [min, min + 1, -1, 0, 1, 2, max - 1, max, super.value(min, max)];
      const values = this.count
        ? this.array(this.count, (index) => index + Math.max(0, min))
        : this.array(this.int(1, 4), () => this.pick(telling.filter(Number.isFinite)));
      this.chosen.set(
        key,
        values.map((it) => Math.min(max, Math.max(min, it))),
      );
    }
    return this.pick(this.chosen.get(key)!);
  }

  override word(length: number, alphabet: string): string {
    if (!this.count) return super.word(length, alphabet);
    return this.string(length, alphabet.slice(0, this.count));
  }
}

/** The numbers and the lengths in an input. A limit or a target matters most where it meets one. */
function numbersIn(value: unknown): number[] {
  if (isNumber(value)) return [value];
  if (isText(value)) return [value.length];
  const parts = Object.values(value ?? {});
  return [parts.length, ...parts.flatMap(numbersIn)];
}

function edited(value: unknown, numbers: number[], random: Random): unknown {
  if (typeof value === 'boolean') return !value;
  if (isNumber(value)) {
    const [a, b] = random.array(2, () => random.pick(numbers));
    return random.pick([value - 2, value - 1, value + 1, value + 2, a, a + b, 0]);
  }
  if (isText(value)) return withItems(value, rearranging(value.length, random));
  if (Array.isArray(value)) {
    if (value.length === 0 || random.chance(0.5)) return rearranging(value.length, random)(value);
    const at = random.int(0, value.length - 1);
    return value.with(at, edited(value[at], numbers, random));
  }
  const entries = Object.entries(value ?? {});
  if (entries.length === 0) return value;
  const [name, part] = random.pick(entries);
  if (!Array.isArray(part) || random.chance(0.7)) {
    return { ...(value as object), [name]: edited(part, numbers, random) };
  }
  // Arrays of one length often describe the same things, so they change in the same places.
  const rearranged = rearranging(part.length, random);
  return withEach(value, (it) =>
    Array.isArray(it) && it.length === part.length ? rearranged(it) : it,
  );
}
