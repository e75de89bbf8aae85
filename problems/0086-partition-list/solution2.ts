/**
 * Append each node to one of two lists, and then join the lists.
 *
 * Time O(n), space O(1).
 */
export function partition(head: ListNode | null, x: number): ListNode | null {
  const lessDummy = new ListNode();
  const restDummy = new ListNode();
  let lessTail = lessDummy;
  let restTail = restDummy;
  for (let node = head; node !== null; node = node.next) {
    if (node.val < x) {
      lessTail.next = node;
      lessTail = node;
    } else {
      restTail.next = node;
      restTail = node;
    }
  }
  // This node may still point into the first list, which would make a cycle.
  restTail.next = null;
  lessTail.next = restDummy.next;
  return lessDummy.next;
}
