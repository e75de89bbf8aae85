/**
 * Equal values are neighbours. Stand on the last node that is kept, and unlink a whole run of equal
 * values after it.
 *
 * Time O(n), space O(1).
 */
export function deleteDuplicates(head: ListNode | null): ListNode | null {
  const dummy = new ListNode(0, head);
  let kept = dummy;
  while (kept.next !== null) {
    const first = kept.next;
    let last = first;
    while (last.next !== null && last.next.val === first.val) last = last.next;
    if (last === first) kept = first;
    else kept.next = last.next;
  }
  return dummy.next;
}
