import type { Random } from '../random';

/** `count` numbers from `first` on, `step` apart. */
export function range(count: number, first = 0, step = 1): number[] {
  return Array.from({ length: count }, (_, index) => first + index * step + 0);
}

export function repeated<T>(count: number, value: T): T[] {
  return Array.from({ length: count }, () => value);
}

/** Uniform integers, for large cases. */
export function ints(count: number, min: number, max: number, random: Random): number[] {
  return random.array(count, () => random.int(min, max));
}

/** A copy in ascending numeric order. */
export function sorted(values: readonly number[]): number[] {
  return values.toSorted((a, b) => a - b);
}

/** A copy with the first `count` items moved to the end. */
export function rotated<T>(items: readonly T[], count: number): T[] {
  return [...items.slice(count), ...items.slice(0, count)];
}
