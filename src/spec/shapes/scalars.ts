import type { Bounds } from '../audit';
import { wrongType } from '../scene';
import { type Shape, towards, withoutRuns, withSimplerItem } from '../shape';

export const INT32_MIN = -(2 ** 31);
export const INT32_MAX = 2 ** 31 - 1;

export const LOWERCASE = 'abcdefghijklmnopqrstuvwxyz';
export const UPPERCASE = LOWERCASE.toUpperCase();
export const LETTERS = LOWERCASE + UPPERCASE;
export const DIGITS = '0123456789';
export const PRINTABLE = characters(32, 126);

export const ANY_LENGTH: Bounds = [0, Infinity];
export const MAX_DOMAIN = 1000;

/** The alphabet of every character code from `first` to `last`. */
export function characters(first: number, last: number): string {
  return String.fromCharCode(...Array.from({ length: last - first + 1 }, (_, i) => first + i));
}

export function int(min = -Infinity, max = Infinity): Shape<number> {
  const bounds = [min, max] as const;
  const count = max - min + 1;
  return {
    type: 'number',
    bounds,
    domain: count <= MAX_DOMAIN ? Array.from({ length: count }, (_, i) => min + i) : undefined,
    audit(value, label, audit) {
      audit.expectType(Number.isInteger(value), label, 'an integer', value);
      audit.within(label, value as number, bounds);
    },
    random: (random) => random.value(min, max),
    shrink: (value) => towards(Math.min(max, Math.max(min, 0)), value),
    build: (value) => value,
    read(returned) {
      if (!Number.isFinite(returned)) throw wrongType('a number', returned);
      // Adding zero turns -0 into 0.
      return (returned as number) + 0;
    },
  };
}

export function float(min = -Infinity, max = Infinity): Shape<number> {
  return {
    ...int(min, max),
    domain: undefined,
    audit(value, label, audit) {
      audit.expectType(Number.isFinite(value), label, 'a number', value);
      audit.within(label, value as number, [min, max]);
    },
    random(random) {
      const whole = random.value(Math.floor(min), Math.ceil(max));
      const thousandths = random.chance(0.5) ? 0 : random.int(-999, 999);
      return Math.min(max, Math.max(min, (whole * 1000 + thousandths) / 1000));
    },
  };
}

export function boolean(): Shape<boolean> {
  return {
    type: 'boolean',
    domain: [false, true],
    audit: (value, label, audit) =>
      audit.expectType(typeof value === 'boolean', label, 'true or false', value),
    random: (random) => random.chance(0.5),
    shrink: (value) => (value ? [false] : []),
    build: (value) => value,
    read(returned) {
      if (typeof returned !== 'boolean') throw wrongType('true or false', returned);
      return returned;
    },
  };
}

export interface StringOptions {
  length?: Bounds;
  /** The characters allowed. Without it any are, and generated strings are lowercase. */
  alphabet?: string;
}

export function string({ length = ANY_LENGTH, alphabet }: StringOptions = {}): Shape<string> {
  const letters = alphabet ?? LOWERCASE;
  const allowed = new Set(letters);
  const isAllowed = (text: string): boolean => [...text].every((letter) => allowed.has(letter));
  // Every object has this key, so it catches a plain object used as a map.
  const trap = 'constructor';
  const trapFits = isAllowed(trap) && length[0] <= trap.length && trap.length <= length[1];
  const constraint = `holds only the characters ${JSON.stringify(alphabet)}`;
  return {
    type: 'string',
    audit(value, label, audit) {
      audit.expectType(typeof value === 'string', label, 'a quoted string', value);
      audit.within(`${label}.length`, (value as string).length, length);
      if (alphabet && !isAllowed(value as string)) audit.require(false, `${label} ${constraint}`);
    },
    random(random) {
      if (trapFits && random.size !== Infinity && random.chance(0.02)) return trap;
      return random.word(random.length(...length), letters);
    },
    *shrink(value) {
      const simplest = (letter: string): string[] => (letter === letters[0] ? [] : [letters[0]]);
      for (const shorter of withoutRuns([...value])) yield shorter.join('');
      for (const plainer of withSimplerItem([...value], simplest)) yield plainer.join('');
    },
    build: (value) => value,
    read(returned) {
      if (typeof returned !== 'string') throw wrongType('a string', returned);
      return returned;
    },
  };
}

/** A string of one character, as in a grid's cells. */
export function char(alphabet?: string): Shape<string> {
  return string({ length: [1, 1], alphabet });
}
