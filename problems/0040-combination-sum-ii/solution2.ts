/**
 * Sort, and build each combination in rising order. At each place, try each distinct value once.
 *
 * Time O(n log n + n · S), space O(n) besides the answer, for S combinations with a sum of at most
 * the target.
 */
export function combinationSum2(candidates: number[], target: number): number[][] {
  const values = candidates.toSorted((a, b) => a - b);
  const combinations: number[][] = [];
  const chosen: number[] = [];

  function extend(start: number, remaining: number): void {
    if (remaining === 0) {
      combinations.push([...chosen]);
      return;
    }
    for (let index = start; index < values.length && values[index] <= remaining; index++) {
      // The copy before this one has already been tried at this place.
      if (index > start && values[index] === values[index - 1]) continue;
      chosen.push(values[index]);
      extend(index + 1, remaining - values[index]);
      chosen.pop();
    }
  }

  extend(0, target);
  return combinations;
}
