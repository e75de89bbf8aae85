/**
 * Merge each half of the lists, then the two results, so that each of the N nodes takes part in
 * only about log k merges.
 *
 * Time O(k + N log k), space O(log k).
 */
export function mergeKLists(lists: Array<ListNode | null>): ListNode | null {
  function mergeRange(first: number, last: number): ListNode | null {
    if (first === last) return lists[first];
    const middle = Math.floor((first + last) / 2);
    return mergeTwo(mergeRange(first, middle), mergeRange(middle + 1, last));
  }
  return lists.length === 0 ? null : mergeRange(0, lists.length - 1);
}

function mergeTwo(left: ListNode | null, right: ListNode | null): ListNode | null {
  const dummy = new ListNode();
  let tail = dummy;
  while (left !== null && right !== null) {
    if (left.val <= right.val) {
      tail.next = left;
      left = left.next;
    } else {
      tail.next = right;
      right = right.next;
    }
    tail = tail.next;
  }
  tail.next = left ?? right;
  return dummy.next;
}
