/**
 * Find the nodes with BFS, and make a copy of each with no neighbours. A second pass adds the
 * edges.
 *
 * Time O(V + E), space O(V) besides the answer.
 */
export function cloneGraph(node: _Node | null): _Node | null {
  if (!node) return null;

  const copies = new Map([[node, new _Node(node.val)]]);
  // A Map's iterator also visits the keys added on the way, so the map is its own queue.
  for (const original of copies.keys()) {
    for (const neighbor of original.neighbors) {
      if (!copies.has(neighbor)) copies.set(neighbor, new _Node(neighbor.val));
    }
  }

  for (const [original, copy] of copies) {
    copy.neighbors = original.neighbors.map((neighbor) => copies.get(neighbor)!);
  }
  return copies.get(node)!;
}
