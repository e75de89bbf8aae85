/**
 * The sum's first digit comes from the two heads. The rest is the sum of the two tails and the
 * carry.
 *
 * Time O(max(m, n)), space O(max(m, n)) for the stack.
 */
export function addTwoNumbers(l1: ListNode | null, l2: ListNode | null): ListNode | null {
  return addWithCarry(l1, l2, 0);
}

function addWithCarry(l1: ListNode | null, l2: ListNode | null, carry: number): ListNode | null {
  if (l1 === null && l2 === null && carry === 0) return null;
  const column = (l1?.val ?? 0) + (l2?.val ?? 0) + carry;
  const rest = addWithCarry(l1?.next ?? null, l2?.next ?? null, Math.floor(column / 10));
  return new ListNode(column % 10, rest);
}
