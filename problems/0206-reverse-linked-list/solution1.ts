/**
 * Reverse everything after the head, then put the head at the end.
 *
 * Time O(n), space O(n) for the stack.
 */
export function reverseList(head: ListNode | null): ListNode | null {
  if (head === null || head.next === null) return head;
  const reversed = reverseList(head.next);
  // The head still points at its old successor, which is now the tail of the reversed part.
  head.next.next = head;
  head.next = null;
  return reversed;
}
