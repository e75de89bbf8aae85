/**
 * Rob or skip the first house, which decides whether the last is allowed. Then rob or skip each of
 * the others, remembering the answers.
 *
 * Time O(n), space O(n).
 */
export function rob(nums: number[]): number {
  function bestBetween(house: number, last: number, known: Map<number, number>): number {
    if (house > last) return 0;
    const best =
      known.get(house) ??
      Math.max(
        bestBetween(house + 1, last, known),
        nums[house] + bestBetween(house + 2, last, known),
      );
    known.set(house, best);
    return best;
  }

  const withFirst = nums[0] + bestBetween(2, nums.length - 2, new Map());
  const withoutFirst = bestBetween(1, nums.length - 1, new Map());
  return Math.max(withFirst, withoutFirst);
}
