/**
 * Each value needs one particular partner, so remember where the earlier values were and look the
 * partner up.
 *
 * Time O(n), space O(n).
 */
export function twoSum(nums: number[], target: number): number[] {
  const indexByValue = new Map<number, number>();
  for (let index = 0; index < nums.length; index++) {
    // Look before storing, or a value could pair with itself.
    const partner = indexByValue.get(target - nums[index]);
    if (partner !== undefined) return [partner, index];
    indexByValue.set(nums[index], index);
  }
  return [];
}
