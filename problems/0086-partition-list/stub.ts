// Predefined: new ListNode(val?: number, next?: ListNode | null)

function partition(head: ListNode | null, x: number): ListNode | null {
  throw new Error('Not implemented');
}
