/**
 * Make all the new nodes first, in a map from original to copy. Then translate each pointer
 * through the map.
 *
 * Time O(n), space O(n).
 */
export function copyRandomList(head: _Node | null): _Node | null {
  const copies = new Map<_Node, _Node>();
  for (let node = head; node !== null; node = node.next) copies.set(node, new _Node(node.val));

  const copyOf = (node: _Node | null): _Node | null => (node === null ? null : copies.get(node)!);
  for (const [node, copy] of copies) {
    copy.next = copyOf(node.next);
    copy.random = copyOf(node.random);
  }
  return copyOf(head);
}
