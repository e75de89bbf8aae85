/**
 * Collect the nodes in an array, and swap values from both ends of the part.
 *
 * Time O(n), space O(n).
 */
export function reverseBetween(
  head: ListNode | null,
  left: number,
  right: number,
): ListNode | null {
  const nodes: ListNode[] = [];
  for (let node = head; node !== null; node = node.next) nodes.push(node);
  for (let i = left - 1, j = right - 1; i < j; i++, j--) {
    [nodes[i].val, nodes[j].val] = [nodes[j].val, nodes[i].val];
  }
  return head;
}
