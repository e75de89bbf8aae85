/**
 * The descending tail is already in its largest order. Swap the value before it with the next
 * larger value in the tail, then reverse the tail to make it ascending.
 *
 * Time O(n), space O(1).
 */
export function nextPermutation(nums: number[]): void {
  let pivot = nums.length - 2;
  while (pivot >= 0 && nums[pivot] >= nums[pivot + 1]) pivot--;

  if (pivot >= 0) {
    let successor = nums.length - 1;
    while (nums[successor] <= nums[pivot]) successor--;
    [nums[pivot], nums[successor]] = [nums[successor], nums[pivot]];
  }

  for (let left = pivot + 1, right = nums.length - 1; left < right; left++, right--) {
    [nums[left], nums[right]] = [nums[right], nums[left]];
  }
}
