/**
 * Remember the nodes of one list, then walk the other until one of them comes up.
 *
 * Time O(m + n), space O(m).
 */
export function getIntersectionNode(
  headA: ListNode | null,
  headB: ListNode | null,
): ListNode | null {
  const nodesOfA = new Set<ListNode>();
  for (let node = headA; node !== null; node = node.next) nodesOfA.add(node);
  for (let node = headB; node !== null; node = node.next) {
    if (nodesOfA.has(node)) return node;
  }
  return null;
}
