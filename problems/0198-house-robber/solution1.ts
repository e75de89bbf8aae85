/**
 * At each house, either skip it, or rob it and skip the next. Memoise the best total from each
 * house onwards.
 *
 * Time O(n), space O(n).
 */
export function rob(nums: number[]): number {
  const known = new Map<number, number>();

  function bestFrom(house: number): number {
    if (house >= nums.length) return 0;
    const best =
      known.get(house) ?? Math.max(bestFrom(house + 1), nums[house] + bestFrom(house + 2));
    known.set(house, best);
    return best;
  }

  return bestFrom(0);
}
