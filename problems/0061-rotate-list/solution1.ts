/**
 * Put the nodes in an array, where the place to cut can be found by index.
 *
 * Time O(n), space O(n).
 */
export function rotateRight(head: ListNode | null, k: number): ListNode | null {
  const nodes: ListNode[] = [];
  for (let node = head; node !== null; node = node.next) nodes.push(node);
  if (nodes.length === 0 || k % nodes.length === 0) return head;

  const cut = nodes.length - (k % nodes.length);
  nodes[nodes.length - 1].next = head;
  nodes[cut - 1].next = null;
  return nodes[cut];
}
