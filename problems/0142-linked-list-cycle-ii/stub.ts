// Predefined: new ListNode(val?: number, next?: ListNode | null)

function detectCycle(head: ListNode | null): ListNode | null {
  throw new Error('Not implemented');
}
