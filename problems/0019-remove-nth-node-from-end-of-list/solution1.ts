/**
 * Measure the list, which turns a position from the end into one from the start.
 *
 * Time O(sz), space O(1).
 */
export function removeNthFromEnd(head: ListNode | null, n: number): ListNode | null {
  let length = 0;
  for (let node = head; node !== null; node = node.next) length++;

  const dummy = new ListNode(0, head);
  let before = dummy;
  for (let step = 0; step < length - n; step++) before = before.next!;
  before.next = before.next!.next;
  return dummy.next;
}
