/**
 * The indices that need the same number of jumps form a range. Scan one range to find where the
 * next one ends.
 *
 * Time O(n), space O(1).
 */
export function jump(nums: number[]): number {
  let jumps = 0;
  let rangeEnd = 0;
  let furthest = 0;
  // No jump starts from the last index.
  for (let index = 0; index < nums.length - 1; index++) {
    furthest = Math.max(furthest, index + nums[index]);
    if (index === rangeEnd) {
      jumps++;
      rangeEnd = furthest;
    }
  }
  return jumps;
}
