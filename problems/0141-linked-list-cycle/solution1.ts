/**
 * Remember every node on the way, and see whether one comes up again.
 *
 * Time O(n), space O(n).
 */
export function hasCycle(head: ListNode | null): boolean {
  const seen = new Set<ListNode>();
  for (let node = head; node !== null; node = node.next) {
    if (seen.has(node)) return true;
    seen.add(node);
  }
  return false;
}
