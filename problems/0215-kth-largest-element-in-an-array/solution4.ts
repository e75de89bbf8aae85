/**
 * Keep the k largest values so far in a hand-written min-heap. Its top is the k-th largest.
 *
 * Time O(n log k), space O(k).
 */
export function findKthLargest(nums: number[], k: number): number {
  const largest: number[] = [];
  for (const value of nums) {
    push(largest, value);
    if (largest.length > k) pop(largest);
  }
  return largest[0];
}

// The children of index i are at 2i + 1 and 2i + 2, and no child is less than its parent.
function push(heap: number[], value: number): void {
  heap.push(value);
  let child = heap.length - 1;
  while (child > 0) {
    const parent = Math.floor((child - 1) / 2);
    if (heap[parent] <= heap[child]) break;
    swap(heap, parent, child);
    child = parent;
  }
}

function pop(heap: number[]): number {
  swap(heap, 0, heap.length - 1);
  const least = heap.pop()!;
  let parent = 0;
  while (2 * parent + 1 < heap.length) {
    let child = 2 * parent + 1;
    if (child + 1 < heap.length && heap[child + 1] < heap[child]) child++;
    if (heap[parent] <= heap[child]) break;
    swap(heap, parent, child);
    parent = child;
  }
  return least;
}

function swap(heap: number[], first: number, second: number): void {
  [heap[first], heap[second]] = [heap[second], heap[first]];
}
