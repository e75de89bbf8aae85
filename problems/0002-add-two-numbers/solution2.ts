/**
 * Add column by column as on paper, until both lists and the carry are used up.
 *
 * Time O(max(m, n)), space O(1) besides the answer.
 */
export function addTwoNumbers(l1: ListNode | null, l2: ListNode | null): ListNode | null {
  const dummy = new ListNode();
  let tail = dummy;
  let carry = 0;
  while (l1 !== null || l2 !== null || carry > 0) {
    const column = (l1?.val ?? 0) + (l2?.val ?? 0) + carry;
    tail.next = new ListNode(column % 10);
    tail = tail.next;
    carry = Math.floor(column / 10);
    l1 = l1?.next ?? null;
    l2 = l2?.next ?? null;
  }
  return dummy.next;
}
