/**
 * Remember every node on the way. The first one that comes up again starts the cycle.
 *
 * Time O(n), space O(n).
 */
export function detectCycle(head: ListNode | null): ListNode | null {
  const seen = new Set<ListNode>();
  for (let node = head; node !== null; node = node.next) {
    if (seen.has(node)) return node;
    seen.add(node);
  }
  return null;
}
