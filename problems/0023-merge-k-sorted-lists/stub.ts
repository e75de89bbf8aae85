// Predefined: new ListNode(val?: number, next?: ListNode | null)

function mergeKLists(lists: Array<ListNode | null>): ListNode | null {
  throw new Error('Not implemented');
}
