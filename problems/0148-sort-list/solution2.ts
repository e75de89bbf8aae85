/**
 * Top-down merge sort: cut the list in the middle, sort each half and merge them.
 *
 * Time O(n log n), space O(log n) for the stack.
 */
export function sortList(head: ListNode | null): ListNode | null {
  if (head === null || head.next === null) return head;

  // Stop on the last node of the first half, so that two nodes split into one and one.
  let middle = head;
  for (let fast = head; fast.next?.next; fast = fast.next.next) middle = middle.next!;
  const secondHalf = middle.next;
  middle.next = null;
  return merge(sortList(head), sortList(secondHalf));
}

function merge(left: ListNode | null, right: ListNode | null): ListNode | null {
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
