/**
 * Take each point as an anchor, and count the later points by their slope from it in a hash map.
 *
 * Time O(n² log C), space O(n), where C is the range of the coordinates.
 */
export function maxPoints(points: number[][]): number {
  let best = 1;
  for (let i = 0; i < points.length; i++) {
    const counts = new Map<string, number>();
    for (let j = i + 1; j < points.length; j++) {
      const slope = slopeKey(points[j][0] - points[i][0], points[j][1] - points[i][1]);
      // A new line already has one point, which is the anchor.
      const count = (counts.get(slope) ?? 1) + 1;
      counts.set(slope, count);
      best = Math.max(best, count);
    }
  }
  return best;
}

/** The slope in lowest terms. Opposite directions get the same key. */
function slopeKey(dx: number, dy: number): string {
  if (dx === 0) return 'vertical';
  const divisor = gcd(Math.abs(dx), Math.abs(dy)) * Math.sign(dx);
  return `${dy / divisor}/${dx / divisor}`;
}

function gcd(a: number, b: number): number {
  while (b !== 0) [a, b] = [b, a % b];
  return a;
}
