/**
 * Keep a pointer to the node before each pair, and change the links into, inside and out of it.
 *
 * Time O(n), space O(1).
 */
export function swapPairs(head: ListNode | null): ListNode | null {
  const dummy = new ListNode(0, head);
  let before = dummy;
  while (before.next !== null && before.next.next !== null) {
    const first = before.next;
    const second = before.next.next;
    first.next = second.next;
    second.next = first;
    before.next = second;
    before = first;
  }
  return dummy.next;
}
