// Predefined: new ListNode(val?: number, next?: ListNode | null)

function reverseBetween(head: ListNode | null, left: number, right: number): ListNode | null {
  throw new Error('Not implemented');
}
