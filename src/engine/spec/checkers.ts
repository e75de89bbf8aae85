import { clip, plural } from '../../support/words';
import { formatValue } from './notation';

/** Says what is wrong with an answer, or returns `undefined` when it is right. */
export type Checker<Output = unknown, Input = unknown> = (
  actual: Output,
  expected: Output,
  input: Input,
) => string | undefined;

/** How a `todo` starts that says the spec lacks a checker. Until it has one, answers are unchecked. */
export const SEVERAL_ANSWERS = 'Several answers may be right';

export function exactly(): Checker {
  return within(0);
}

/** Past this, matching every item takes long and tells nothing. */
const MAX_LISTED_EXTRAS = 1000;

/** The checkers of this file. Where only one answer is right, each has its tolerance. */
const readyMade = new WeakMap<object, number | undefined>();

/** Numbers may be off by `tolerance`, wherever they are in the answer. */
export function within(tolerance: number): Checker {
  const check: Checker = (actual, expected) => {
    const path = firstDifference(actual, expected, tolerance);
    if (!path) return undefined;
    if (path.length === 0) {
      const isNumeric = typeof actual === 'number' && typeof expected === 'number';
      return tolerance > 0 && isNumeric
        ? `The answer is off by more than ${tolerance}.`
        : ANSWERS_DIFFER;
    }
    const at = (root: unknown): string => {
      const item = path.reduce((value, index) => (value as unknown[])[index], root);
      return item === undefined ? 'nothing' : clip(formatValue(item), 40);
    };
    const place = path.map((index) => `[${index}]`).join('');
    return `The first difference is at ${place}: expected ${at(expected)}, got ${at(actual)}.`;
  };
  readyMade.set(check, tolerance);
  return check;
}

/** Absent where many answers are right: the first difference is then no fault. */
export function toleranceOf(check: Checker): number | undefined {
  return readyMade.get(check);
}

/** Says no more than the two answers do side by side, so a report leaves it out. */
export const ANSWERS_DIFFER = 'The answer is not the expected one.';

/**
 * The order is free among the answer's items (`outer`), inside each item (`inner`), or `both`.
 * Repeats count: an item that is expected once may appear only once.
 */
export function anyOrder(level: 'outer' | 'inner' | 'both' = 'outer'): Checker<unknown[]> {
  const keyOf = (item: unknown): string =>
    level !== 'outer' && Array.isArray(item)
      ? `[${item.map(formatValue).sort().join()}]`
      : formatValue(item);

  const check: Checker<unknown[]> = (actual, expected) => {
    // An answer may be `null`, or come from a method of a class that returns no array.
    if (!Array.isArray(actual) || !Array.isArray(expected)) return exactly()(actual, expected, {});
    const extras = actual.length - expected.length;
    if (level === 'inner' ? extras !== 0 : extras > MAX_LISTED_EXTRAS) {
      return `It has ${plural(actual.length, 'item')}, and should have ${expected.length}.`;
    }
    if (level === 'inner') {
      const path = firstDifference(actual.map(keyOf), expected.map(keyOf));
      return path && `Item ${path[0]} differs, and not only in its order.`;
    }
    const missing = unmatched(expected, actual, keyOf);
    const extra = unmatched(actual, expected, keyOf);
    return [...listed('Missing', missing), ...listed('Extra', extra)].join(' ') || undefined;
  };
  readyMade.set(check, undefined);
  return check;
}

/** Whether it is one of the checkers above, rather than one that was written for the problem. */
export function isReadyMade(check: Checker): boolean {
  return readyMade.has(check);
}

/** The indexes that lead to the first place where two values differ. */
export function firstDifference(a: unknown, b: unknown, tolerance = 0): number[] | undefined {
  if (a === b) return undefined;
  if (typeof a === 'number' && typeof b === 'number') {
    return Math.abs(a - b) <= tolerance ? undefined : [];
  }
  if (!Array.isArray(a) || !Array.isArray(b)) return [];
  for (let index = 0; index < Math.max(a.length, b.length); index++) {
    const path = firstDifference(a[index], b[index], tolerance);
    if (path) return [index, ...path];
  }
  return undefined;
}

/** The items that are left when each of `others` has cancelled one equal to it. */
export function unmatched(
  items: unknown[],
  others: unknown[],
  keyOf: (item: unknown) => string,
): unknown[] {
  const spare = tally(others.map(keyOf));
  return items.filter((item) => {
    const key = keyOf(item);
    const count = spare.get(key) ?? 0;
    spare.set(key, count - 1);
    return count <= 0;
  });
}

/** How often each item comes. */
export function tally<T>(items: T[]): Map<T, number> {
  const counts = new Map<T, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return counts;
}

function listed(label: string, items: unknown[]): string[] {
  if (items.length === 0) return [];
  const shown = items.slice(0, 3).map((item) => clip(formatValue(item), 60));
  const more = items.length > 3 ? ` and ${plural(items.length - 3, 'other')}` : '';
  return [`${label}: ${shown.join(', ')}${more}.`];
}
