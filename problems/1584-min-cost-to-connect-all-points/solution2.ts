/**
 * Prim's algorithm: grow one tree, and always add the point that is nearest to it. Every pair is a
 * possible link, so a plain array beats a heap.
 *
 * Time O(n²), space O(n).
 */
export function minCostConnectPoints(points: number[][]): number {
  const n = points.length;
  const inTree = new Array<boolean>(n).fill(false);
  // The cost of the cheapest link from the tree to each point.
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
      distance[i] = Math.min(distance[i], cost);
    }
  }
  return total;
}
