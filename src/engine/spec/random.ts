import { unsafeUniformIntDistribution } from 'pure-rand/distribution/UnsafeUniformIntDistribution';
import { xoroshiro128plus } from 'pure-rand/generator/XoroShiro';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';

/** Where one case's values come from. Holding it for the whole case makes ties common. */
type Mood = 'tiny' | 'small' | 'medium' | 'extreme' | 'wide';

const MOODS: Mood[] = ['tiny', 'tiny', 'tiny', 'small', 'small', 'medium', 'extreme', 'wide'];
const SPANS = { tiny: 3, small: 12, medium: 120 };

/** Stands in for a bound that a spec leaves open. */
const OPEN_VALUE = 1e9;
const OPEN_LENGTH = 1000;

/** Nested lengths multiply, so a case stops growing at this many elements. */
export const MAX_ELEMENTS = 1e6;

/** Several times as fast as `Array.from`, which matters for large inputs. */
export function arrayOf<T>(length: number, make: (index: number) => T): T[] {
  const items: T[] = [];
  while (items.length + 1 <= length) items.push(make(items.length));
  return items;
}

/** The seeded source of every generated input. */
export class Random {
  /** How long this case's collections should be. `Infinity` asks for the largest allowed. */
  size = 1;
  /** The named inputs drawn so far, for a shape whose bounds depend on another input. */
  input: Record<string, unknown> = {};
  private readonly generator: RandomGenerator;
  private mood: Mood = 'wide';
  private elementsLeft = MAX_ELEMENTS;
  private cap = Infinity;
  private readonly alphabets = new Map<string, string>();

  constructor(seed: number) {
    this.generator = xoroshiro128plus(seed);
    // Neighbouring seeds start out alike.
    this.generator.unsafeJump?.();
  }

  /** Starts a case: picks the values and letters that it will favour. `cap` limits every length. */
  begin(size: number, cap = Infinity): this {
    this.size = size;
    this.cap = cap;
    this.mood = size === Infinity ? 'wide' : this.pick(MOODS);
    this.elementsLeft = MAX_ELEMENTS;
    this.alphabets.clear();
    return this;
  }

  /** Uniform, both ends included. */
  int(min: number, max: number): number {
    if (!(min <= max)) throw new RangeError(`random.int(${min}, ${max}) has nothing to pick from`);
    return unsafeUniformIntDistribution(min, max, this.generator);
  }

  /** An integer of the kind that finds bugs: near zero, tied with others, or at a bound. */
  value(min: number, max: number): number {
    const low = Number.isFinite(min) ? min : Math.min(max, 0) - OPEN_VALUE;
    const high = Number.isFinite(max) ? max : Math.max(min, 0) + OPEN_VALUE;
    const clamp = (value: number): number => Math.min(high, Math.max(low, value));
    if (this.mood === 'wide') return this.int(low, high);
    if (this.mood === 'extreme') {
      return clamp(this.pick([low, low, low + 1, -1, 0, 1, high - 1, high, high]));
    }
    const span = SPANS[this.mood];
    return this.int(clamp(clamp(0) - span), clamp(clamp(0) + span));
  }

  /** A length that suits this case's size. */
  length(min: number, bound: number): number {
    const max = Math.min(bound, Math.max(min, this.cap));
    const room = Math.min(this.size, this.elementsLeft, Number.isFinite(max) ? max : OPEN_LENGTH);
    const longest = Math.min(max, min + Math.max(0, room));
    const length = this.size === Infinity ? longest : this.int(min, longest);
    this.elementsLeft -= length;
    return length;
  }

  /** Uniform from 0 up to 1, as `Math.random` is. */
  fraction(): number {
    const high = this.generator.unsafeNext() >>> 6;
    const low = this.generator.unsafeNext() >>> 5;
    return (high * 2 ** 27 + low) / 2 ** 53;
  }

  chance(probability: number): boolean {
    return this.int(0, 2 ** 30 - 1) < probability * 2 ** 30;
  }

  pick<T>(choices: ArrayLike<T>): T {
    return choices[this.int(0, choices.length - 1)];
  }

  array<T>(length: number, make: (index: number) => T): T[] {
    return arrayOf(length, make);
  }

  /** A shuffled copy. */
  shuffle<T>(items: readonly T[]): T[] {
    const shuffled = [...items];
    for (let last = shuffled.length - 1; last > 0; last--) {
      const other = this.int(0, last);
      [shuffled[last], shuffled[other]] = [shuffled[other], shuffled[last]];
    }
    return shuffled;
  }

  /** `count` different integers in random order, favouring what `value` favours. */
  distinct(count: number, min: number, max: number): number[] {
    const available = max - min + 1;
    if (count > available) throw new RangeError(`${min} to ${max} lacks ${count} distinct values`);
    if (count * 2 > available) {
      return this.shuffle(this.array(available, (offset) => min + offset)).slice(0, count);
    }
    const chosen = new Set<number>();
    while (chosen.size < count) {
      let value = this.value(min, max);
      for (let reach = 2; chosen.has(value); reach *= 2) {
        value = this.int(Math.max(min, value - reach), Math.min(max, value + reach));
      }
      chosen.add(value);
    }
    return this.shuffle([...chosen]);
  }

  /** Uniform over the whole alphabet. */
  string(length: number, alphabet: string): string {
    return this.array(length, () => this.pick(alphabet)).join('');
  }

  /** Over a few letters, the same few for the whole case, so that repeats are common. */
  word(length: number, alphabet: string): string {
    let letters = this.alphabets.get(alphabet);
    if (letters === undefined) {
      const count = this.mood === 'wide' ? alphabet.length : this.pick([1, 2, 2, 3, 3, 4, 6]);
      const ends = this.mood === 'extreme' ? alphabet[0] + alphabet.slice(-1) : '';
      letters = (ends + this.shuffle([...alphabet]).join('')).slice(0, count);
      this.alphabets.set(alphabet, letters);
    }
    return this.string(length, letters);
  }
}
