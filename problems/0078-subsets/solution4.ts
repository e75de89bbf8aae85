/**
 * Backtrack: record the numbers chosen so far, then extend them with each later number in turn.
 *
 * Time O(n · 2ⁿ), space O(n) besides the answer.
 */
export function subsets(nums: number[]): number[][] {
  const all: number[][] = [];
  const chosen: number[] = [];

  function extend(first: number): void {
    all.push([...chosen]);
    for (let index = first; index < nums.length; index++) {
      chosen.push(nums[index]);
      extend(index + 1);
      chosen.pop();
    }
  }

  extend(0);
  return all;
}
