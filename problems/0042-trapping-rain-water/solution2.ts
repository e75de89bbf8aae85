/**
 * Keep a monotonic stack of the bars that have no taller bar to their right yet. When a taller one
 * arrives, add the horizontal layer of water above each bar that it pops.
 *
 * Time O(n), space O(n).
 */
export function trap(height: number[]): number {
  const falling: number[] = [];
  let water = 0;
  for (let right = 0; right < height.length; right++) {
    while (falling.length > 0 && height[falling.at(-1)!] < height[right]) {
      const floor = height[falling.pop()!];
      const left = falling.at(-1);
      if (left === undefined) break;
      water += (Math.min(height[left], height[right]) - floor) * (right - left - 1);
    }
    falling.push(right);
  }
  return water;
}
