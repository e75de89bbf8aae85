/**
 * Each node that no earlier search has reached starts a new component. Search from it to mark the
 * rest of that component.
 *
 * Time O(n + E), space O(n + E), for E edges.
 */
export function countComponents(n: number, edges: number[][]): number {
  const neighbors = Array.from({ length: n }, (): number[] => []);
  for (const [a, b] of edges) {
    neighbors[a].push(b);
    neighbors[b].push(a);
  }

  const isReached = new Array<boolean>(n).fill(false);
  function visit(node: number): void {
    isReached[node] = true;
    for (const neighbor of neighbors[node]) if (!isReached[neighbor]) visit(neighbor);
  }

  let components = 0;
  for (let node = 0; node < n; node++) {
    if (isReached[node]) continue;
    components++;
    visit(node);
  }
  return components;
}
