import { mistakes } from 'interview-kata/spec';

function extendsOnlyTheLastPoint(points: number[][]): number {
  const n = points.length;
  const inTree = new Array<boolean>(n).fill(false);
  const distance = new Array<number>(n).fill(Infinity);
  distance[0] = 0;

  let total = 0;
  for (let added = 0; added < n; added++) {
    let nearest = -1;
    for (let i = 0; i < n; i++) {
      if (!inTree[i] && (nearest === -1 || distance[i] < distance[nearest])) nearest = i;
    }
    inTree[nearest] = true;
    total += distance[nearest];

    const [x, y] = points[nearest];
    for (let i = 0; i < n; i++) {
      const cost = Math.abs(x - points[i][0]) + Math.abs(y - points[i][1]);
      distance[i] = cost;
    }
  }
  return total;
}

function allowsCycles(points: number[][]): number {
  const costs = points.flatMap(([x, y], i) =>
    points.slice(0, i).map(([a, b]) => Math.abs(x - a) + Math.abs(y - b)),
  );
  return costs
    .sort((a, b) => a - b)
    .slice(0, points.length - 1)
    .reduce((sum, cost) => sum + cost, 0);
}

function stopsWhenAllAreTouched(points: number[][]): number {
  const links: { a: number; b: number; cost: number }[] = [];
  for (let a = 0; a < points.length; a++) {
    for (let b = a + 1; b < points.length; b++) {
      const cost = Math.abs(points[a][0] - points[b][0]) + Math.abs(points[a][1] - points[b][1]);
      links.push({ a, b, cost });
    }
  }
  links.sort((first, second) => first.cost - second.cost);

  const parent = points.map((_, index) => index);
  function find(point: number): number {
    if (parent[point] !== point) parent[point] = find(parent[point]);
    return parent[point];
  }

  const linked = new Set<number>();
  let total = 0;
  for (const { a, b, cost } of links) {
    if (find(a) === find(b)) continue;
    parent[find(a)] = find(b);
    total += cost;
    if (linked.add(a).add(b).size === points.length) break;
  }
  return total;
}

function linksOnlyNearestPoints(points: number[][]): number {
  const costs = points.map(([x, y], i) =>
    Math.min(...points.toSpliced(i, 1).map(([a, b]) => Math.abs(x - a) + Math.abs(y - b))),
  );
  // The two closest points choose the same link, so it is paid for once.
  return costs
    .sort((a, b) => a - b)
    .slice(1)
    .reduce((sum, cost) => sum + cost, 0);
}

export default mistakes([
  {
    flaw: 'links each new point to the one added last, and so builds a chain instead of a tree',
    verdict: 'wrong-answer',
    solution: extendsOnlyTheLastPoint,
  },
  {
    flaw: 'adds up the n - 1 cheapest links, although they may form a cycle',
    verdict: 'wrong-answer',
    solution: allowsCycles,
  },
  {
    flaw: 'stops once every point has a link, although separate groups may remain',
    verdict: 'wrong-answer',
    solution: stopsWhenAllAreTouched,
  },
  {
    flaw: 'links each point only to its nearest point, although that may leave separate groups',
    verdict: 'wrong-answer',
    solution: linksOnlyNearestPoints,
  },
]);
