/**
 * Move two pointers that are n nodes apart. When the leader is on the last node, the other is just
 * before the one to remove.
 *
 * Time O(sz), space O(1).
 */
export function removeNthFromEnd(head: ListNode | null, n: number): ListNode | null {
  // The dummy gives the head a node before it, so it is removed like any other.
  const dummy = new ListNode(0, head);
  let leader = dummy;
  for (let step = 0; step < n; step++) leader = leader.next!;

  let before = dummy;
  while (leader.next !== null) {
    leader = leader.next;
    before = before.next!;
  }
  before.next = before.next!.next;
  return dummy.next;
}
