/**
 * Swap the first pair, and attach the swapped rest of the list after it.
 *
 * Time O(n), space O(n) for the stack.
 */
export function swapPairs(head: ListNode | null): ListNode | null {
  if (head === null || head.next === null) return head;
  const second = head.next;
  head.next = swapPairs(second.next);
  second.next = head;
  return second;
}
