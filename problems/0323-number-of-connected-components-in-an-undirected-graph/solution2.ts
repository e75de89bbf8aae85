/**
 * Use union-find. Every node starts as its own component, and each edge between two different
 * components merges them.
 *
 * Time O(n + E · α(n)), space O(n), for E edges. α(n) is at most 4 for any practical n.
 */
export function countComponents(n: number, edges: number[][]): number {
  const parent = Array.from({ length: n }, (_, node) => node);
  const size = new Array<number>(n).fill(1);

  function find(node: number): number {
    if (parent[node] !== node) parent[node] = find(parent[node]);
    return parent[node];
  }

  let components = n;
  for (const [a, b] of edges) {
    let larger = find(a);
    let smaller = find(b);
    if (larger === smaller) continue;
    if (size[larger] < size[smaller]) [larger, smaller] = [smaller, larger];
    parent[smaller] = larger;
    size[larger] += size[smaller];
    components--;
  }
  return components;
}
