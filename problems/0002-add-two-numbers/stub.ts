// Predefined: new ListNode(val?: number, next?: ListNode | null)

function addTwoNumbers(l1: ListNode | null, l2: ListNode | null): ListNode | null {
  throw new Error('Not implemented');
}
