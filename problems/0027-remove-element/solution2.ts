/**
 * Replace each val with the last element that is still in use. The order changes.
 *
 * Time O(n), space O(1).
 */
export function removeElement(nums: number[], val: number): number {
  let length = nums.length;
  let index = 0;
  while (index < length) {
    // The element moved in may equal val too, so the index stays.
    if (nums[index] === val) nums[index] = nums[--length];
    else index++;
  }
  return length;
}
