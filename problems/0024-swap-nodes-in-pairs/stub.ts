// Predefined: new ListNode(val?: number, next?: ListNode | null)

function swapPairs(head: ListNode | null): ListNode | null {
  throw new Error('Not implemented');
}
