// Predefined: new ListNode(val?: number, next?: ListNode | null)

function deleteDuplicates(head: ListNode | null): ListNode | null {
  throw new Error('Not implemented');
}
