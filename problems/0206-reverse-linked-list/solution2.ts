/**
 * Take nodes off the front of the list, and put each on the front of the reversed one.
 *
 * Time O(n), space O(1).
 */
export function reverseList(head: ListNode | null): ListNode | null {
  let reversed: ListNode | null = null;
  let node = head;
  while (node !== null) {
    const rest = node.next;
    node.next = reversed;
    reversed = node;
    node = rest;
  }
  return reversed;
}
