// Predefined: new ListNode(val?: number, next?: ListNode | null)

function reverseKGroup(head: ListNode | null, k: number): ListNode | null {
  throw new Error('Not implemented');
}
