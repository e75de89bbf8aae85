/**
 * Look k nodes ahead to check that the group is full, then reverse its links in place.
 *
 * Time O(n), space O(1).
 */
export function reverseKGroup(head: ListNode | null, k: number): ListNode | null {
  const dummy = new ListNode(0, head);
  let before = dummy;
  for (let last = advance(before, k); last !== null; last = advance(before, k)) {
    const first = before.next!;
    // Starting from the node after the group leaves the group's new tail attached to it.
    let reversed = last.next;
    let node = first;
    for (let moved = 0; moved < k; moved++) {
      const following = node.next!;
      node.next = reversed;
      reversed = node;
      node = following;
    }
    before.next = last;
    before = first;
  }
  return dummy.next;
}

function advance(node: ListNode | null, steps: number): ListNode | null {
  for (let step = 0; step < steps && node !== null; step++) node = node.next;
  return node;
}
