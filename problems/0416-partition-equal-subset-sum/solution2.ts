/**
 * Fill the full table: canMake[count][sum] says whether some of the first `count` elements add up
 * to `sum`. Each entry either leaves out the last of those elements or takes it.
 *
 * Time O(n · S), space O(n · S), where S is the total.
 */
export function canPartition(nums: number[]): boolean {
  const total = nums.reduce((sum, value) => sum + value, 0);
  if (total % 2 === 1) return false;

  const half = total / 2;
  const canMake = Array.from({ length: nums.length + 1 }, () =>
    new Array<boolean>(half + 1).fill(false),
  );
  canMake[0][0] = true;

  for (let count = 1; count <= nums.length; count++) {
    const value = nums[count - 1];
    for (let sum = 0; sum <= half; sum++) {
      canMake[count][sum] =
        canMake[count - 1][sum] || (sum >= value && canMake[count - 1][sum - value]);
    }
  }
  return canMake[nums.length][half];
}
