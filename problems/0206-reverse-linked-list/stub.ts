// Predefined: new ListNode(val?: number, next?: ListNode | null)

function reverseList(head: ListNode | null): ListNode | null {
  throw new Error('Not implemented');
}
