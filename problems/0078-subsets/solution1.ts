/**
 * Each new number doubles the list: every subset so far stays, and also appears with that number.
 *
 * Time O(n · 2ⁿ), space O(2ⁿ) besides the answer.
 */
export function subsets(nums: number[]): number[][] {
  let all: number[][] = [[]];
  for (const value of nums) all = all.concat(all.map((subset) => [...subset, value]));
  return all;
}
