/**
 * Stack the bars that still lack a taller one to their right. When it arrives, it closes a flat
 * layer of water above the bar.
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
