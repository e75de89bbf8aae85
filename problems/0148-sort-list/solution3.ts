/**
 * Bottom-up merge sort: merge neighbouring sorted runs of one node, then of two, then of four.
 *
 * Time O(n log n), space O(1).
 */
export function sortList(head: ListNode | null): ListNode | null {
  let length = 0;
  for (let node = head; node !== null; node = node.next) length++;

  const dummy = new ListNode(0, head);
  for (let width = 1; width < length; width *= 2) {
    let tail = dummy;
    let rest = dummy.next;
    while (rest !== null) {
      const left = rest;
      const right = cutAfter(left, width);
      rest = cutAfter(right, width);
      tail = appendMerged(tail, left, right);
    }
  }
  return dummy.next;
}

/** Ends the list after `count` nodes, and returns what was cut off. */
function cutAfter(node: ListNode | null, count: number): ListNode | null {
  for (let kept = 1; kept < count && node !== null; kept++) node = node.next;
  if (node === null) return null;
  const rest = node.next;
  node.next = null;
  return rest;
}

/** Returns the new tail. */
function appendMerged(tail: ListNode, left: ListNode | null, right: ListNode | null): ListNode {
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
  while (tail.next !== null) tail = tail.next;
  return tail;
}
