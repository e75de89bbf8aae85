/**
 * Race a pointer that takes two steps against one that takes one. The fast one either reaches the
 * end or comes round and lands on the slow one.
 *
 * Time O(n), space O(1).
 */
export function hasCycle(head: ListNode | null): boolean {
  let slow = head;
  let fast = head;
  while (fast !== null && fast.next !== null) {
    slow = slow!.next;
    fast = fast.next.next;
    if (slow === fast) return true;
  }
  return false;
}
