/**
 * Mark every sum up to half of the total that the elements so far can make.
 *
 * Time O(n · S), space O(S), where S is the total.
 */
export function canPartition(nums: number[]): boolean {
  const total = nums.reduce((sum, value) => sum + value, 0);
  if (total % 2 === 1) return false;
  const half = total / 2;
  const canMake = new Array<boolean>(half + 1).fill(false);
  canMake[0] = true;
  for (const value of nums) {
    // Downwards, so that a sum made with this value is not extended by it again.
    for (let sum = half; sum >= value; sum--) {
      if (canMake[sum - value]) canMake[sum] = true;
    }
  }
  return canMake[half];
}
