/**
 * Start with the widest pair, and always give up the shorter wall: no narrower container that uses
 * it can hold more.
 *
 * Time O(n), space O(1).
 */
export function maxArea(height: number[]): number {
  let left = 0;
  let right = height.length - 1;
  let best = 0;
  while (left < right) {
    best = Math.max(best, (right - left) * Math.min(height[left], height[right]));
    if (height[left] < height[right]) left++;
    else right--;
  }
  return best;
}
