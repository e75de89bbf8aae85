/**
 * Work back from the end: an index needs one jump more than the best index that it can land on.
 *
 * Time O(n · k), space O(n), for jumps of up to k.
 */
export function jump(nums: number[]): number {
  const last = nums.length - 1;
  const fewest = new Array<number>(nums.length).fill(Infinity);
  fewest[last] = 0;
  for (let from = last - 1; from >= 0; from--) {
    const furthest = Math.min(last, from + nums[from]);
    for (let to = from + 1; to <= furthest; to++) {
      fewest[from] = Math.min(fewest[from], fewest[to] + 1);
    }
  }
  return fewest[0];
}
