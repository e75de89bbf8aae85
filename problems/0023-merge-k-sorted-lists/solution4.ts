/**
 * Keep the front node of each list in a hand-written min-heap. The heap is an array in which the
 * children of index i are at 2i + 1 and 2i + 2.
 *
 * Time O(k + N log k), space O(k), for N nodes in k lists.
 */
export function mergeKLists(lists: Array<ListNode | null>): ListNode | null {
  const heap = lists.filter((head) => head !== null);
  for (let index = Math.floor(heap.length / 2) - 1; index >= 0; index--) siftDown(heap, index);

  const dummy = new ListNode();
  let tail = dummy;
  while (heap.length > 0) {
    tail.next = heap[0];
    tail = heap[0];
    if (tail.next !== null) {
      heap[0] = tail.next;
    } else {
      // This list is finished, so the heap's last node takes its place.
      heap[0] = heap[heap.length - 1];
      heap.pop();
    }
    siftDown(heap, 0);
  }
  return dummy.next;
}

/** Moves a node down until neither of its children is smaller. */
function siftDown(heap: ListNode[], parent: number): void {
  while (2 * parent + 1 < heap.length) {
    let child = 2 * parent + 1;
    if (child + 1 < heap.length && heap[child + 1].val < heap[child].val) child++;
    if (heap[parent].val <= heap[child].val) return;
    [heap[parent], heap[child]] = [heap[child], heap[parent]];
    parent = child;
  }
}
