/**
 * Decide on one number at a time: take it or leave it out. Record the subset after the last one.
 *
 * Time O(n · 2ⁿ), space O(n) besides the answer.
 */
export function subsets(nums: number[]): number[][] {
  const all: number[][] = [];
  const chosen: number[] = [];

  function decide(index: number): void {
    if (index === nums.length) {
      all.push([...chosen]);
      return;
    }
    chosen.push(nums[index]);
    decide(index + 1);
    chosen.pop();
    decide(index + 1);
  }

  decide(0);
  return all;
}
