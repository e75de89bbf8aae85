import { mistakes } from 'interview-kata/spec';

function mostWithOneKey(points: number[][], keyOf: (dx: number, dy: number) => unknown): number {
  let best = 1;
  for (const [i, [x, y]] of points.entries()) {
    const counts = new Map<unknown, number>();
    for (const other of points.slice(i + 1)) {
      const key = keyOf(other[0] - x, other[1] - y);
      counts.set(key, (counts.get(key) ?? 1) + 1);
      best = Math.max(best, counts.get(key)!);
    }
  }
  return best;
}

function gcd(a: number, b: number): number {
  return b === 0 ? Math.abs(a) : gcd(b, a % b);
}

function hasTwoInfinities(points: number[][]): number {
  return mostWithOneKey(points, (dx, dy) => dy / dx);
}

function roundsTheSlope(points: number[][]): number {
  return mostWithOneKey(points, (dx, dy) => (dx === 0 ? 'vertical' : (dy / dx).toFixed(6)));
}

function keepsTheDirection(points: number[][]): number {
  return mostWithOneKey(points, (dx, dy) => `${dy / gcd(dx, dy)}/${dx / gcd(dx, dy)}`);
}

function forgetsTheAnchor(points: number[][]): number {
  return mostWithOneKey(points, (dx, dy) => (dx === 0 ? 'vertical' : dy / dx)) - 1;
}

export default mistakes([
  {
    flaw: 'splits a vertical line in two, as happens when its slopes are Infinity and -Infinity',
    verdict: 'wrong-answer',
    solution: hasTwoInfinities,
  },
  {
    flaw: 'treats two slopes as equal when they are only very close',
    verdict: 'wrong-answer',
    solution: roundsTheSlope,
  },
  {
    flaw: 'counts the points on opposite sides of a point as two different lines',
    verdict: 'wrong-answer',
    solution: keepsTheDirection,
  },
  {
    flaw: 'counts one point too few, as happens when the point that the slopes are measured from is left out',
    verdict: 'wrong-answer',
    solution: forgetsTheAnchor,
  },
]);
