/**
 * The next of the N nodes is always at the front of some list, so keep the fronts in a min-heap.
 *
 * Time O(k + N log k), space O(k).
 */
export function mergeKLists(lists: Array<ListNode | null>): ListNode | null {
  const fronts = new PriorityQueue<ListNode>((a, b) => a.val - b.val);
  for (const head of lists) {
    if (head !== null) fronts.enqueue(head);
  }

  const dummy = new ListNode();
  let tail = dummy;
  for (let least = fronts.dequeue(); least !== null; least = fronts.dequeue()) {
    tail.next = least;
    tail = least;
    if (least.next !== null) fronts.enqueue(least.next);
  }
  return dummy.next;
}
