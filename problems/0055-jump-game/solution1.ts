/**
 * Work back from the end: an index can finish if it can land on one that can.
 *
 * Time O(n²), space O(n).
 */
export function canJump(nums: number[]): boolean {
  const last = nums.length - 1;
  const canFinish = new Array<boolean>(nums.length).fill(false);
  canFinish[last] = true;
  for (let from = last - 1; from >= 0; from--) {
    const furthest = Math.min(last, from + nums[from]);
    for (let to = from + 1; to <= furthest && !canFinish[from]; to++) {
      canFinish[from] = canFinish[to];
    }
  }
  return canFinish[0];
}
