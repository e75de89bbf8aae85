import { clip } from '../../../support/words';
import type { Bounds } from '../audit';
import { NotationError } from '../notation';
import { leniency, wrongType } from '../scene';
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
    read: (returned) => readNumber(returned, INTEGER_TEXT),
  };
}

/** LeetCode compares the printed answer, so only the digits that an integer prints as will do. */
const INTEGER_TEXT = /^(?:0|-?[1-9]\d{0,15})$/;
/** A fraction is compared by its value, so it may have any number of digits, as from `toFixed`. */
const DECIMAL_TEXT = /^-?(?:0|[1-9]\d*)(?:\.\d+)?(?:e[-+]\d+)?$/;

function readNumber(returned: unknown, asText: RegExp): number {
  const isText = leniency.isOn && typeof returned === 'string' && asText.test(returned);
  const value = isText ? Number(returned) : returned;
  if (!Number.isFinite(value)) throw wrongType('a number', returned);
  if (isText) leniency.used.add('loose-number');
  // Adding zero turns -0 into 0.
  return (value as number) + 0;
}

export function float(min = -Infinity, max = Infinity): Shape<number> {
  return {
    ...int(min, max),
    domain: undefined,
    approximate: true,
    read: (returned) => readNumber(returned, DECIMAL_TEXT),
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

/** A `bigint`. A spec holds it as a string of digits, since JSON cannot, and shows it bare. */
export function bigint(min = -(2n ** 63n), max = 2n ** 63n - 1n): Shape<string> {
  const clamp = (value: bigint): bigint => (value < min ? min : value > max ? max : value);
  const simplest = clamp(0n);
  return {
    type: 'bigint',
    notation: {
      format: (digits) => digits,
      parse(text) {
        const digits = /^([-+]?\d+)n?$/.exec(text.trim().replace('−', '-'))?.[1];
        if (digits) return String(BigInt(digits));
        throw new NotationError(
          `Expected an integer in digits, but found "${clip(text.trim(), 20)}".`,
        );
      },
    },
    audit(value, label, audit) {
      const isDigits = typeof value === 'string' && /^(0|-?[1-9]\d*)$/.test(value);
      audit.expectType(isDigits, label, 'an integer, which spec.ts writes as a string', value);
      const exact = BigInt(value as string);
      audit.require(exact === clamp(exact), `${min} <= ${label} <= ${max}, but it is ${exact}`);
      audit.within(label, Number(exact), [Number(min), Number(max)]);
    },
    random(random) {
      if (random.size === Infinity) return String(max);
      if (random.chance(0.3)) {
        const digits = random.string(String(max - min).length + 1, DIGITS);
        return String(min + (BigInt(digits) % (max - min + 1n)));
      }
      // Just past 2^53 is where code that goes through `number` first fails.
      const centre = random.pick([simplest, simplest, simplest, min, max, 2n ** 53n]);
      return String(clamp(centre + BigInt(random.value(-1000, 1000))));
    },
    *shrink(digits) {
      const value = BigInt(digits);
      for (let gap = value - simplest; gap !== 0n; gap /= 2n) yield String(value - gap);
    },
    compare: (a, b) => Number(BigInt(a) - BigInt(b)),
    build: (digits) => BigInt(digits),
    read(returned) {
      if (typeof returned !== 'bigint') throw wrongType('a bigint', returned);
      return String(returned);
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
      if (leniency.isOn && (returned === 1 || returned === 0)) {
        leniency.used.add('loose-boolean');
        return returned === 1;
      }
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
      const plain = [...'aA0'].find((letter) => allowed.has(letter)) ?? letters[0];
      const simplest = (letter: string): string[] => (letter === plain ? [] : [plain]);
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

/** One of a few integers or of a few strings, such as -1 or 1. */
export function choice(...values: number[]): Shape<number>;
export function choice(...values: string[]): Shape<string>;
export function choice(...values: (number | string)[]): Shape<number | string> {
  const plain: Shape<number | string> = typeof values[0] === 'string' ? string() : int();
  const choices = values.map((value) => JSON.stringify(value)).join(', ');
  return {
    ...plain,
    bounds: undefined,
    domain: values,
    audit(value, label, audit) {
      plain.audit(value, label, audit);
      if (values.includes(value as number | string)) return;
      audit.require(false, `${label} is one of ${choices}, but it is ${JSON.stringify(value)}`);
    },
    random: (random) => random.pick(values),
    shrink: (value) => values.slice(0, Math.max(0, values.indexOf(value))),
  };
}

/** A string of one character, as in a grid's cells. */
export function char(alphabet?: string): Shape<string> {
  return string({ length: [1, 1], alphabet });
}
