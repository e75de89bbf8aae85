/**
 * Stand before the part, and move each of its later nodes in turn to the front of the part.
 *
 * Time O(n), space O(1).
 */
export function reverseBetween(
  head: ListNode | null,
  left: number,
  right: number,
): ListNode | null {
  const dummy = new ListNode(0, head);
  let before = dummy;
  for (let position = 1; position < left; position++) before = before.next!;

  // The first node of the part ends up as its last.
  const tail = before.next!;
  for (let position = left; position < right; position++) {
    const moved = tail.next!;
    tail.next = moved.next;
    moved.next = before.next;
    before.next = moved;
  }
  return dummy.next;
}
