/**
 * Sort an array of the nodes, and link them in that order.
 *
 * Time O(n log n), space O(n).
 */
export function sortList(head: ListNode | null): ListNode | null {
  const nodes: ListNode[] = [];
  for (let node = head; node !== null; node = node.next) nodes.push(node);
  nodes.sort((a, b) => a.val - b.val);
  for (let index = 0; index < nodes.length; index++) nodes[index].next = nodes[index + 1] ?? null;
  return nodes[0] ?? null;
}
