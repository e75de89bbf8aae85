/**
 * Dijkstra's algorithm: a min-heap gives the nodes in the order in which the signal reaches them.
 *
 * Time O(n + m log m), space O(n + m), where m is the number of links.
 */
export function networkDelayTime(times: number[][], n: number, k: number): number {
  const links = Array.from({ length: n + 1 }, (): number[][] => []);
  for (const [from, to, time] of times) links[from].push([to, time]);

  const heap = new BinaryHeap<{ node: number; arrival: number }>((a, b) => a.arrival < b.arrival);
  heap.push({ node: k, arrival: 0 });
  const reached = new Set<number>();
  while (heap.items.length > 0) {
    const { node, arrival } = heap.pop();
    // A node may be in the heap several times. Only its earliest arrival counts.
    if (reached.has(node)) continue;
    reached.add(node);
    if (reached.size === n) return arrival;
    for (const [to, time] of links[node]) {
      if (!reached.has(to)) heap.push({ node: to, arrival: arrival + time });
    }
  }
  return -1;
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
