/**
 * The water over a bar rises to the lower of the tallest bars on its two sides, so store both.
 *
 * Time O(n), space O(n).
 */
export function trap(height: number[]): number {
  const tallestLeft = [...height];
  const tallestRight = [...height];
  for (let index = 1; index < height.length; index++) {
    tallestLeft[index] = Math.max(tallestLeft[index - 1], height[index]);
  }
  for (let index = height.length - 2; index >= 0; index--) {
    tallestRight[index] = Math.max(tallestRight[index + 1], height[index]);
  }

  let water = 0;
  for (let index = 0; index < height.length; index++) {
    water += Math.min(tallestLeft[index], tallestRight[index]) - height[index];
  }
  return water;
}
