/**
 * Reverse the back half, so that both halves can be read from the outside in. Compare them, and
 * put the list back as it was.
 *
 * Time O(n), space O(1).
 */
export function isPalindrome(head: ListNode | null): boolean {
  if (head === null) return true;

  let middle = head;
  for (let fast = head; fast.next?.next; fast = fast.next.next) middle = middle.next!;
  const reversedHalf = reverse(middle.next);

  // The back half is never the longer one, so an odd list's middle node is not compared.
  let front = head;
  let back = reversedHalf;
  while (back !== null && back.val === front.val) {
    front = front.next!;
    back = back.next;
  }

  middle.next = reverse(reversedHalf);
  return back === null;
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
