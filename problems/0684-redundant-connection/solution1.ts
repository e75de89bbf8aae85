/**
 * Before adding an edge, use DFS to see whether its ends are connected already.
 *
 * Time O(n²), space O(n).
 */
export function findRedundantConnection(edges: number[][]): number[] {
  const neighbours = Array.from({ length: edges.length + 1 }, (): number[] => []);

  function reaches(node: number, target: number, parent: number): boolean {
    if (node === target) return true;
    return neighbours[node].some((next) => next !== parent && reaches(next, target, node));
  }

  for (const [a, b] of edges) {
    if (reaches(a, b, 0)) return [a, b];
    neighbours[a].push(b);
    neighbours[b].push(a);
  }
  return [];
}
