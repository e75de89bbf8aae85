/**
 * Sort, and build each subset in rising order. At each place, try each distinct value once.
 *
 * Time O(n · 2^n), space O(n) besides the answer.
 */
export function subsetsWithDup(nums: number[]): number[][] {
  const values = nums.toSorted((a, b) => a - b);
  const subsets: number[][] = [];
  const chosen: number[] = [];

  function extend(start: number): void {
    subsets.push([...chosen]);
    for (let index = start; index < values.length; index++) {
      // The copy before this one has already been tried at this place.
      if (index > start && values[index] === values[index - 1]) continue;
      chosen.push(values[index]);
      extend(index + 1);
      chosen.pop();
    }
  }

  extend(0);
  return subsets;
}
