/**
 * Floyd's method. A slow and a fast pointer meet a whole number of laps from the head, so walkers
 * from the head and from that meeting point reach the start of the cycle together.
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
