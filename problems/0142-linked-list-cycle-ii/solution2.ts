/**
 * Floyd's algorithm. When the slow and fast pointers meet, slow has walked a multiple of the
 * cycle's length. So pointers from the head and from that node reach the cycle's start together.
 *
 * Time O(n), space O(1).
 */
export function detectCycle(head: ListNode | null): ListNode | null {
  let slow = head;
  let fast = head;
  do {
    if (fast === null || fast.next === null) return null;
    slow = slow!.next;
    fast = fast.next.next;
  } while (slow !== fast);

  let fromHead = head;
  while (fromHead !== slow) {
    fromHead = fromHead!.next;
    slow = slow!.next;
  }
  return fromHead;
}
