/**
 * Kruskal's algorithm: take the links from the cheapest up, and skip those whose ends are already
 * connected.
 *
 * Time O(n² log n), space O(n²).
 */
export function minCostConnectPoints(points: number[][]): number {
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

  let total = 0;
  for (const { a, b, cost } of links) {
    if (find(a) === find(b)) continue;
    parent[find(a)] = find(b);
    total += cost;
  }
  return total;
}
