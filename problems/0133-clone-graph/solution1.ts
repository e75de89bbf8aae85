/**
 * DFS: copy a node, then its neighbours. A map from original to copy stops the search at cycles.
 *
 * Time O(V + E), space O(V) besides the answer.
 */
export function cloneGraph(node: _Node | null): _Node | null {
  const copies = new Map<_Node, _Node>();

  function copyOf(original: _Node): _Node {
    const known = copies.get(original);
    if (known) return known;
    const copy = new _Node(original.val);
    // Store it first: every neighbour leads back here.
    copies.set(original, copy);
    copy.neighbors = original.neighbors.map(copyOf);
    return copy;
  }

  return node && copyOf(node);
}
