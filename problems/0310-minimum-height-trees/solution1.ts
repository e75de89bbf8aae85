/**
 * Find a longest path with two runs of BFS. The best roots are its one or two middle nodes.
 *
 * Time O(n), space O(n).
 */
export function findMinHeightTrees(n: number, edges: number[][]): number[] {
  const neighbours = Array.from({ length: n }, (): number[] => []);
  for (const [a, b] of edges) {
    neighbours[a].push(b);
    neighbours[b].push(a);
  }

  /** The path from a farthest node back to `start`. */
  function pathFromFarthest(start: number): number[] {
    const parent = new Array<number>(n).fill(-1);
    const queue = [start];
    for (const node of queue) {
      for (const next of neighbours[node]) {
        if (next === parent[node]) continue;
        parent[next] = node;
        queue.push(next);
      }
    }
    const path: number[] = [];
    for (let node = queue[n - 1]; node !== -1; node = parent[node]) path.push(node);
    return path;
  }

  const path = pathFromFarthest(pathFromFarthest(0)[0]);
  const middle = Math.floor(path.length / 2);
  return path.length % 2 === 1 ? [path[middle]] : [path[middle - 1], path[middle]];
}
