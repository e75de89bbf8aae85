// Predefined: new ListNode(val?: number, next?: ListNode | null)

function removeNthFromEnd(head: ListNode | null, n: number): ListNode | null {
  throw new Error('Not implemented');
}
