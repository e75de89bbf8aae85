/**
 * Backtrack, and never go back to a smaller candidate, so that each combination is built in only
 * one order.
 *
 * Time O(n log n + P · d), space O(n + d) besides the answer, where P combinations add up to the
 * target or less and the longest has d numbers.
 */
export function combinationSum(candidates: number[], target: number): number[][] {
  const ascending = candidates.toSorted((a, b) => a - b);
  const combinations: number[][] = [];
  const chosen: number[] = [];

  function extend(first: number, remaining: number): void {
    if (remaining === 0) {
      combinations.push([...chosen]);
      return;
    }
    for (let index = first; index < ascending.length && ascending[index] <= remaining; index++) {
      chosen.push(ascending[index]);
      // The same index again, since a candidate may be reused.
      extend(index, remaining - ascending[index]);
      chosen.pop();
    }
  }

  extend(0, target);
  return combinations;
}
