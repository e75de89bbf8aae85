/**
 * Add the edges one at a time with union-find. An edge within one group closes a cycle; any other
 * joins two groups, and a tree ends as a single group.
 *
 * Time O(n log n), space O(n).
 */
export function validTree(n: number, edges: number[][]): boolean {
  const parent = Array.from({ length: n }, (_, node) => node);
  function find(node: number): number {
    while (parent[node] !== node) {
      parent[node] = parent[parent[node]];
      node = parent[node];
    }
    return node;
  }

  let groups = n;
  for (const [a, b] of edges) {
    const rootA = find(a);
    const rootB = find(b);
    if (rootA === rootB) return false;
    parent[rootA] = rootB;
    groups--;
  }
  return groups === 1;
}
