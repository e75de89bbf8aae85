/**
 * Move an element to its new index, then move the element that was there, and continue until you
 * are back at the start. Repeat for each cycle of indices.
 *
 * Time O(n), space O(1).
 */
export function rotate(nums: number[], k: number): void {
  let placed = 0;
  for (let start = 0; placed < nums.length; start++) {
    let index = start;
    let carried = nums[start];
    do {
      index = (index + k) % nums.length;
      [nums[index], carried] = [carried, nums[index]];
      placed++;
    } while (index !== start);
  }
}
