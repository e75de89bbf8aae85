/**
 * Keep only the k largest values in a min-heap. Its top is the k-th largest.
 *
 * Time O(n log k) to start and O(log k) for add, space O(k).
 */
export class KthLargest {
  private readonly largest = new BinaryHeap<number>((a, b) => a < b);

  constructor(
    private readonly k: number,
    nums: number[],
  ) {
    for (const value of nums) this.add(value);
  }

  add(val: number): number {
    this.largest.push(val);
    if (this.largest.items.length > this.k) this.largest.pop();
    return this.largest.items[0];
  }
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
