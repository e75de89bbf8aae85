import fc from 'fast-check';
import { cloneDeep, range } from 'lodash';

export const int = (min, max) => fc.integer({ min, max });
export const ints = (min, max, minLength = 0, maxLength = 9) =>
  fc.array(int(min, max), { minLength, maxLength });
export const word = (letters: string, maxLength = 9) =>
  fc.string({ unit: fc.constantFrom(...letters), maxLength });

export const nums = ints(-5, 5);
export const ascending = (values) => [...values].sort((a, b) => a - b);
export const sortedNums = nums.map(ascending);

/** Runs the assertions on seeded random arguments. */
export function forAll(arbitraries, assertions) {
  const property = fc.property(fc.tuple(...arbitraries), (args) => {
    assertions(...cloneDeep(args));
  });
  fc.assert(property, { seed: 17, numRuns: 150 });
}

/** A check that a template, after `tidy`, gives the same answers as a brute force. */
export const agrees =
  (arbitraries, bruteForce, tidy = (answer) => answer) =>
  (template) =>
    forAll(arbitraries, (...args) => {
      expect(tidy(template(...cloneDeep(args)))).toStrictEqual(tidy(bruteForce(...args)));
    });

/** Every contiguous, non-empty part of an array or a string. */
export const runs = (items) =>
  range(items.length).flatMap((from) =>
    range(from, items.length).map((to) => items.slice(from, to + 1)),
  );

export const windows = (items, k) => runs(items).filter((run) => run.length === k);

export const pairs = (items) => items.flatMap((a, i) => items.slice(i + 1).map((b) => [a, b]));

export const subsets = (items) =>
  range(2 ** items.length).map((mask) => [...items].filter((_, i) => (mask >> i) & 1));

export const longest = (lists) => Math.max(0, ...lists.map((list) => list.length));
