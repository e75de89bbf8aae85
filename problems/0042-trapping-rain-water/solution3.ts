/**
 * Work inwards from both ends. The side whose tallest bar so far is lower already knows its water
 * level, since the other side has a wall at least that high.
 *
 * Time O(n), space O(1).
 */
export function trap(height: number[]): number {
  let left = 0;
  let right = height.length - 1;
  let tallestLeft = 0;
  let tallestRight = 0;
  let water = 0;
  while (left < right) {
    tallestLeft = Math.max(tallestLeft, height[left]);
    tallestRight = Math.max(tallestRight, height[right]);
    if (tallestLeft < tallestRight) {
      water += tallestLeft - height[left];
      left++;
    } else {
      water += tallestRight - height[right];
      right--;
    }
  }
  return water;
}
