/**
 * Track the greatest and the least product that end here: a negative value turns one into the other.
 *
 * Time O(n), space O(1).
 */
export function maxProduct(nums: number[]): number {
  let best = -Infinity;
  let greatest = 1;
  let least = 1;
  for (const value of nums) {
    if (value < 0) [greatest, least] = [least, greatest];
    greatest = Math.max(value, greatest * value);
    least = Math.min(value, least * value);
    best = Math.max(best, greatest);
  }
  return best;
}
