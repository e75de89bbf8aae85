/**
 * Brute force: try every three positions, and key each triplet by its sorted values to drop
 * repeats.
 *
 * Time O(n³), space O(t) for the keys of t triplets.
 */
export function threeSum(nums: number[]): number[][] {
  const triplets = new Map<string, number[]>();
  for (let first = 0; first < nums.length; first++) {
    for (let second = first + 1; second < nums.length; second++) {
      for (let third = second + 1; third < nums.length; third++) {
        if (nums[first] + nums[second] + nums[third] !== 0) continue;
        const triplet = [nums[first], nums[second], nums[third]].sort((a, b) => a - b);
        triplets.set(triplet.join(), triplet);
      }
    }
  }
  return [...triplets.values()];
}
