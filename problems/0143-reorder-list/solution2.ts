/**
 * Cut the list in the middle, reverse the back half, and insert its nodes between those of the
 * front half.
 *
 * Time O(n), space O(1).
 */
export function reorderList(head: ListNode | null): void {
  if (head === null) return;

  let middle = head;
  for (let fast = head; fast.next?.next; fast = fast.next.next) middle = middle.next!;
  let back = reverse(middle.next);
  middle.next = null;

  // The front half is never the shorter one, so the back half runs out first.
  let front = head;
  while (back !== null) {
    const restOfBack = back.next;
    back.next = front.next;
    front.next = back;
    front = back.next!;
    back = restOfBack;
  }
}

function reverse(head: ListNode | null): ListNode | null {
  let reversed: ListNode | null = null;
  while (head !== null) {
    const rest: ListNode | null = head.next;
    head.next = reversed;
    reversed = head;
    head = rest;
  }
  return reversed;
}
