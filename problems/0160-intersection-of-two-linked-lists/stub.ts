// Predefined: new ListNode(val?: number, next?: ListNode | null)

function getIntersectionNode(headA: ListNode | null, headB: ListNode | null): ListNode | null {
  throw new Error('Not implemented');
}
