/**
 * Move a fast pointer two steps for each step of a slow one. The fast one either reaches the end or
 * goes round the cycle and meets the slow one.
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
