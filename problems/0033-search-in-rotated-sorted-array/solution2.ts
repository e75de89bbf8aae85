/**
 * Binary search for the smallest value. It splits the array into two sorted parts, and the target
 * can be in only one of them.
 *
 * Time O(log n), space O(1).
 */
export function search(nums: number[], target: number): number {
  const last = nums[nums.length - 1];
  const least = firstIndexWhere(0, nums.length, (index) => nums[index] <= last);
  const [start, end] = target <= last ? [least, nums.length] : [0, least];
  const found = firstIndexWhere(start, end, (index) => nums[index] >= target);
  return nums[found] === target ? found : -1;
}

/** The test must fail up to some index and hold from there on. Gives `high` if it never holds. */
function firstIndexWhere(low: number, high: number, holds: (index: number) => boolean): number {
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    if (holds(middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}
