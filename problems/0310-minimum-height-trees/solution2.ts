/**
 * Remove all the leaves, layer by layer, until only the one or two centre nodes are left.
 *
 * Time O(n), space O(n).
 */
export function findMinHeightTrees(n: number, edges: number[][]): number[] {
  const neighbours = Array.from({ length: n }, (): number[] => []);
  for (const [a, b] of edges) {
    neighbours[a].push(b);
    neighbours[b].push(a);
  }
  const degree = neighbours.map((list) => list.length);

  // The only node of a tree with no edges has degree 0.
  let leaves = [...degree.keys()].filter((node) => degree[node] <= 1);
  let remaining = n;
  while (remaining > 2) {
    remaining -= leaves.length;
    const nextLeaves: number[] = [];
    for (const leaf of leaves) {
      for (const node of neighbours[leaf]) {
        degree[node]--;
        if (degree[node] === 1) nextLeaves.push(node);
      }
    }
    leaves = nextLeaves;
  }
  return leaves;
}
