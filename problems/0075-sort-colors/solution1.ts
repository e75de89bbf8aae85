/**
 * Count each colour, then write that many of each back in order.
 *
 * Time O(n), space O(1).
 */
export function sortColors(nums: number[]): void {
  const counts = [0, 0, 0];
  for (const colour of nums) counts[colour]++;
  const [reds, whites] = counts;
  nums.fill(0, 0, reds);
  nums.fill(1, reds, reds + whites);
  nums.fill(2, reds + whites);
}
