/**
 * One pointer walks A and then B, and the other B and then A. The routes are equally long and end
 * with the same nodes, so the pointers reach the shared part together.
 *
 * Time O(m + n), space O(1).
 */
export function getIntersectionNode(
  headA: ListNode | null,
  headB: ListNode | null,
): ListNode | null {
  let a = headA;
  let b = headB;
  while (a !== b) {
    // Stepping onto null before switching lets separate lists end with both pointers null.
    a = a === null ? headB : a.next;
    b = b === null ? headA : b.next;
  }
  return a;
}
