/**
 * Backtrack: fill the next position with each number that is not in use yet.
 *
 * Time O(n · n!), space O(n) besides the answer.
 */
export function permute(nums: number[]): number[][] {
  const permutations: number[][] = [];
  const chosen: number[] = [];
  const isUsed = nums.map(() => false);

  function extend(): void {
    if (chosen.length === nums.length) {
      permutations.push([...chosen]);
      return;
    }
    for (let index = 0; index < nums.length; index++) {
      if (isUsed[index]) continue;
      isUsed[index] = true;
      chosen.push(nums[index]);
      extend();
      chosen.pop();
      isUsed[index] = false;
    }
  }

  extend();
  return permutations;
}
