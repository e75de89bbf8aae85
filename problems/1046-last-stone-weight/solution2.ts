/**
 * Keep the stones in a max-heap, which gives the heaviest in O(log n).
 *
 * Time O(n log n), space O(n).
 */
export function lastStoneWeight(stones: number[]): number {
  const heap = new BinaryHeap<number>((a, b) => a > b);
  for (const stone of stones) heap.push(stone);
  while (heap.items.length > 1) {
    const heaviest = heap.pop();
    const second = heap.pop();
    if (heaviest !== second) heap.push(heaviest - second);
  }
  return heap.items[0] ?? 0;
}

/** A binary heap in an array: the children of index i are at 2i + 1 and 2i + 2. */
class BinaryHeap<T> {
  readonly items: T[] = [];

  constructor(private readonly comesFirst: (a: T, b: T) => boolean) {}

  push(item: T): void {
    const { items } = this;
    let index = items.length;
    while (index > 0) {
      const parent = Math.floor((index - 1) / 2);
      if (!this.comesFirst(item, items[parent])) break;
      items[index] = items[parent];
      index = parent;
    }
    items[index] = item;
  }

  pop(): T {
    const { items } = this;
    const top = items[0];
    const last = items.pop()!;
    if (items.length === 0) return top;
    let index = 0;
    while (2 * index + 1 < items.length) {
      let child = 2 * index + 1;
      if (child + 1 < items.length && this.comesFirst(items[child + 1], items[child])) child++;
      if (!this.comesFirst(items[child], last)) break;
      items[index] = items[child];
      index = child;
    }
    items[index] = last;
    return top;
  }
}
