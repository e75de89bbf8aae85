/**
 * A shared node is equally far from the end of both lists. Skip the longer list's extra nodes, then
 * walk the two in step.
 *
 * Time O(m + n), space O(1).
 */
export function getIntersectionNode(
  headA: ListNode | null,
  headB: ListNode | null,
): ListNode | null {
  const lengthA = lengthOf(headA);
  const lengthB = lengthOf(headB);
  let a = headA;
  let b = headB;
  for (let extra = lengthA - lengthB; extra > 0; extra--) a = a!.next;
  for (let extra = lengthB - lengthA; extra > 0; extra--) b = b!.next;
  while (a !== b) {
    a = a!.next;
    b = b!.next;
  }
  return a;
}

function lengthOf(head: ListNode | null): number {
  let length = 0;
  for (let node = head; node !== null; node = node.next) length++;
  return length;
}
