/**
 * Count the nodes, and then walk half of the way.
 *
 * Time O(n), space O(1).
 */
export function middleNode(head: ListNode | null): ListNode | null {
  let length = 0;
  for (let node = head; node !== null; node = node.next) length++;

  let middle = head;
  for (let step = 0; step < Math.floor(length / 2); step++) middle = middle!.next;
  return middle;
}
