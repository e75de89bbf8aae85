/**
 * Push nodes on a stack. Whenever it holds k, pop them onto the result, which reverses them.
 *
 * Time O(n), space O(k).
 */
export function reverseKGroup(head: ListNode | null, k: number): ListNode | null {
  const dummy = new ListNode(0, head);
  let tail = dummy;
  const group: ListNode[] = [];
  let node = head;
  while (node !== null) {
    group.push(node);
    node = node.next;
    if (group.length < k) continue;

    while (group.length > 0) {
      tail.next = group.pop()!;
      tail = tail.next;
    }
    tail.next = node;
  }
  return dummy.next;
}
