/**
 * Visit the walls from tallest to shortest. Each is the shorter side against every wall visited
 * before it, so its best partner is the farthest of those.
 *
 * Time O(n log n), space O(n).
 */
export function maxArea(height: number[]): number {
  const tallestFirst = [...height.keys()].sort((a, b) => height[b] - height[a]);
  let leftmost = Infinity;
  let rightmost = -Infinity;
  let best = 0;
  for (const wall of tallestFirst) {
    leftmost = Math.min(leftmost, wall);
    rightmost = Math.max(rightmost, wall);
    best = Math.max(best, height[wall] * Math.max(wall - leftmost, rightmost - wall));
  }
  return best;
}
