/**
 * In one pass, swap 0s to the front and 2s to the back. The 1s are left in the middle.
 *
 * Time O(n), space O(1).
 */
export function sortColors(nums: number[]): void {
  let low = 0;
  let current = 0;
  let high = nums.length - 1;
  while (current <= high) {
    if (nums[current] === 0) {
      [nums[low], nums[current]] = [nums[current], nums[low]];
      low++;
      current++;
    } else if (nums[current] === 2) {
      // What arrives from the back has not been seen yet, so current stays.
      [nums[high], nums[current]] = [nums[current], nums[high]];
      high--;
    } else {
      current++;
    }
  }
}
