/**
 * Gather all N nodes, sort them by value and link them in that order.
 *
 * Time O(k + N log N), space O(N).
 */
export function mergeKLists(lists: Array<ListNode | null>): ListNode | null {
  const nodes: ListNode[] = [];
  for (const head of lists) {
    for (let node = head; node !== null; node = node.next) nodes.push(node);
  }
  nodes.sort((a, b) => a.val - b.val);
  for (let index = 0; index < nodes.length; index++) nodes[index].next = nodes[index + 1] ?? null;
  return nodes[0] ?? null;
}
