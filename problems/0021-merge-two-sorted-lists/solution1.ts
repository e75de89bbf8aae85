/**
 * The smaller head comes first, followed by the merge of everything else.
 *
 * Time O(m + n), space O(m + n) for the stack.
 */
export function mergeTwoLists(list1: ListNode | null, list2: ListNode | null): ListNode | null {
  if (list1 === null || list2 === null) return list1 ?? list2;
  if (list1.val <= list2.val) {
    list1.next = mergeTwoLists(list1.next, list2);
    return list1;
  }
  list2.next = mergeTwoLists(list1, list2.next);
  return list2;
}
