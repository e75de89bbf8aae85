// Predefined: new ListNode(val?: number, next?: ListNode | null)

function mergeTwoLists(list1: ListNode | null, list2: ListNode | null): ListNode | null {
  throw new Error('Not implemented');
}
