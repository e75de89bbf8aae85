// Predefined: new ListNode(val?: number, next?: ListNode | null)

function rotateRight(head: ListNode | null, k: number): ListNode | null {
  throw new Error('Not implemented');
}
