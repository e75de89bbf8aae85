/**
 * Search depth first from node 0, and never step straight back. Meeting a node twice means a cycle,
 * and a node that is never met means that the graph is not connected.
 *
 * Time O(n + E), space O(n + E), for E edges.
 */
export function validTree(n: number, edges: number[][]): boolean {
  const neighbors = Array.from({ length: n }, (): number[] => []);
  for (const [a, b] of edges) {
    neighbors[a].push(b);
    neighbors[b].push(a);
  }

  const visited = new Set<number>();
  function hasCycle(node: number, parent: number): boolean {
    if (visited.has(node)) return true;
    visited.add(node);
    for (const neighbor of neighbors[node]) {
      if (neighbor === parent) continue;
      if (hasCycle(neighbor, node)) return true;
    }
    return false;
  }

  return !hasCycle(0, -1) && visited.size === n;
}
