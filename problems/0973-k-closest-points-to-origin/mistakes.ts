import { mistakes } from 'interview-kata/spec';

function usesManhattanDistance(points: number[][], k: number): number[][] {
  const closest = new MaxPriorityQueue<number[]>(([x, y]) => Math.abs(x) + Math.abs(y));
  for (const point of points) {
    closest.enqueue(point);
    if (closest.size() > k) closest.dequeue();
  }
  return closest.toArray();
}

function squaresWithXor(points: number[][], k: number): number[][] {
  const squaredDistance = ([x, y]: number[]): number => (x ^ 2) + (y ^ 2);
  return points.toSorted((a, b) => squaredDistance(a) - squaredDistance(b)).slice(0, k);
}

function keysByDistance(points: number[][], k: number): number[][] {
  const byDistance = new Map(points.map(([x, y]) => [x * x + y * y, [x, y]]));
  return [...byDistance]
    .sort(([a], [b]) => a - b)
    .slice(0, k)
    .map(([, point]) => point);
}

function keysByPoint(points: number[][], k: number): number[][] {
  const squaredDistance = ([x, y]: number[]): number => x * x + y * y;
  const byPlace = new Map(points.map((point) => [point.join(), point]));
  return [...byPlace.values()].sort((a, b) => squaredDistance(a) - squaredDistance(b)).slice(0, k);
}

export default mistakes([
  {
    flaw: 'ranks the points by the sum of their absolute coordinates',
    verdict: 'wrong-answer',
    solution: usesManhattanDistance,
  },
  {
    flaw: 'writes x ^ 2 for a square, although ^ is exclusive or',
    verdict: 'wrong-answer',
    solution: squaresWithXor,
  },
  {
    flaw: 'keeps only one point for each distance',
    verdict: 'wrong-answer',
    solution: keysByDistance,
  },
  {
    flaw: 'keeps only one copy of a point that occurs more than once',
    verdict: 'wrong-answer',
    solution: keysByPoint,
  },
]);
