// Predefined: new ListNode(val?: number, next?: ListNode | null)

function hasCycle(head: ListNode | null): boolean {
  throw new Error('Not implemented');
}
