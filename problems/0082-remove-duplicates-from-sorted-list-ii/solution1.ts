/**
 * Count each value, and then keep the nodes whose value occurs once.
 *
 * Time O(n), space O(n).
 */
export function deleteDuplicates(head: ListNode | null): ListNode | null {
  const counts = new Map<number, number>();
  for (let node = head; node !== null; node = node.next) {
    counts.set(node.val, (counts.get(node.val) ?? 0) + 1);
  }

  const dummy = new ListNode();
  let tail = dummy;
  for (let node = head; node !== null; node = node.next) {
    if (counts.get(node.val) === 1) {
      tail.next = node;
      tail = node;
    }
  }
  tail.next = null;
  return dummy.next;
}
