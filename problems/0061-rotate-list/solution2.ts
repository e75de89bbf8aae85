/**
 * Join the tail to the head, and cut the ring before the last k % n nodes.
 *
 * Time O(n), space O(1).
 */
export function rotateRight(head: ListNode | null, k: number): ListNode | null {
  if (head === null) return null;
  let tail = head;
  let length = 1;
  while (tail.next !== null) {
    tail = tail.next;
    length++;
  }
  tail.next = head;

  const staying = length - (k % length);
  let newTail = head;
  for (let position = 1; position < staying; position++) newTail = newTail.next!;
  const newHead = newTail.next;
  newTail.next = null;
  return newHead;
}
