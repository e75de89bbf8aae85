/**
 * A hash map finds a key's node. A doubly linked list between a dummy head and a dummy tail keeps
 * the nodes in order from least to most recently used.
 *
 * Time O(1) per call on average, space O(capacity).
 */
export class LRUCache {
  private readonly nodes = new Map<number, CacheNode>();
  private readonly head = new CacheNode(-1, -1);
  private readonly tail = new CacheNode(-1, -1);

  constructor(private readonly capacity: number) {
    this.head.next = this.tail;
    this.tail.previous = this.head;
  }

  get(key: number): number {
    const node = this.nodes.get(key);
    if (node === undefined) return -1;
    this.remove(node);
    this.append(node);
    return node.value;
  }

  put(key: number, value: number): void {
    const existing = this.nodes.get(key);
    if (existing !== undefined) this.remove(existing);

    const node = new CacheNode(key, value);
    this.append(node);
    this.nodes.set(key, node);

    if (this.nodes.size > this.capacity) {
      const oldest = this.head.next!;
      this.remove(oldest);
      this.nodes.delete(oldest.key);
    }
  }

  private remove(node: CacheNode): void {
    // Because of the dummy nodes, a real node always has both neighbours.
    node.previous!.next = node.next;
    node.next!.previous = node.previous;
  }

  private append(node: CacheNode): void {
    const last = this.tail.previous!;
    last.next = node;
    node.previous = last;
    node.next = this.tail;
    this.tail.previous = node;
  }
}

class CacheNode {
  previous: CacheNode | null = null;
  next: CacheNode | null = null;

  constructor(
    readonly key: number,
    readonly value: number,
  ) {}
}
