/**
 * Brute force: for the line through each pair of points, count the later points that are on it.
 *
 * Time O(n³), space O(1).
 */
export function maxPoints(points: number[][]): number {
  let best = 1;
  for (let i = 0; i < points.length; i++) {
    const [x, y] = points[i];
    for (let j = i + 1; j < points.length; j++) {
      const dx = points[j][0] - x;
      const dy = points[j][1] - y;
      let count = 2;
      for (let k = j + 1; k < points.length; k++) {
        // The slopes are compared by cross-multiplying, so a vertical line is no special case.
        if ((points[k][1] - y) * dx === (points[k][0] - x) * dy) count++;
      }
      best = Math.max(best, count);
    }
  }
  return best;
}
