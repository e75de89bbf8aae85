// Predefined: new ListNode(val?: number, next?: ListNode | null)

function reorderList(head: ListNode | null): void {
  throw new Error('Not implemented');
}
