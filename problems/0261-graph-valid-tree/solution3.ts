/**
 * A connected graph with exactly n - 1 edges has no cycle. So count the edges, and then check with
 * BFS that node 0 reaches every node.
 *
 * Time O(n), space O(n).
 */
export function validTree(n: number, edges: number[][]): boolean {
  if (edges.length !== n - 1) return false;

  const neighbors = Array.from({ length: n }, (): number[] => []);
  for (const [a, b] of edges) {
    neighbors[a].push(b);
    neighbors[b].push(a);
  }

  const reached = new Set([0]);
  // A Set's iterator also visits what is added on the way, so the set is its own queue.
  for (const node of reached) {
    for (const neighbor of neighbors[node]) reached.add(neighbor);
  }
  return reached.size === n;
}
