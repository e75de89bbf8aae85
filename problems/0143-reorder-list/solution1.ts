/**
 * Put the nodes in an array, which can be read from both ends, and relink them from the outside in.
 *
 * Time O(n), space O(n).
 */
export function reorderList(head: ListNode | null): void {
  const nodes: ListNode[] = [];
  for (let node = head; node !== null; node = node.next) nodes.push(node);

  let tail = new ListNode();
  for (let left = 0, right = nodes.length - 1; left <= right; left++, right--) {
    tail.next = nodes[left];
    nodes[left].next = nodes[right];
    tail = nodes[right];
  }
  // The new tail still points to an old neighbour or, as the middle node, to itself.
  tail.next = null;
}
