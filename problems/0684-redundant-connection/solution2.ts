/**
 * Union-find: the first edge whose ends are in one set already closes the cycle.
 *
 * Time O(n · α(n)), space O(n).
 */
export function findRedundantConnection(edges: number[][]): number[] {
  const parent = Array.from({ length: edges.length + 1 }, (_, node) => node);
  const size = parent.map(() => 1);

  function find(node: number): number {
    if (parent[node] !== node) parent[node] = find(parent[node]);
    return parent[node];
  }

  for (const [a, b] of edges) {
    let [large, small] = [find(a), find(b)];
    if (large === small) return [a, b];
    if (size[large] < size[small]) [large, small] = [small, large];
    parent[small] = large;
    size[large] += size[small];
  }
  return [];
}
