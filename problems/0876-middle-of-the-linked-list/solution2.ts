/**
 * One pointer moves twice as fast as the other. When it reaches the end, the slow one is halfway.
 *
 * Time O(n), space O(1).
 */
export function middleNode(head: ListNode | null): ListNode | null {
  let slow = head;
  let fast = head;
  while (fast !== null && fast.next !== null) {
    slow = slow!.next;
    fast = fast.next.next;
  }
  return slow;
}
