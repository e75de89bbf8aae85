/**
 * A doubly linked list holds the entries from least to most recently used, and a map finds a key's
 * entry, which can then be unlinked without a search.
 *
 * Time O(1) per call on average, space O(capacity).
 */
export class LRUCache {
  private readonly entries = new Map<number, Entry>();
  /** Closes the list into a ring: its `next` is the oldest entry, and its `previous` the newest. */
  private readonly sentinel = new Entry(-1, -1);

  constructor(private readonly capacity: number) {}

  get(key: number): number {
    const entry = this.entries.get(key);
    if (entry === undefined) return -1;
    entry.moveBefore(this.sentinel);
    return entry.value;
  }

  put(key: number, value: number): void {
    const entry = this.entries.get(key) ?? new Entry(key, value);
    entry.value = value;
    entry.moveBefore(this.sentinel);
    this.entries.set(key, entry);

    if (this.entries.size > this.capacity) {
      const oldest = this.sentinel.next;
      oldest.unlink();
      this.entries.delete(oldest.key);
    }
  }
}

/** Starts as a ring of one, so no link is ever null. */
class Entry {
  previous: Entry = this;
  next: Entry = this;

  constructor(
    readonly key: number,
    public value: number,
  ) {}

  unlink(): void {
    this.previous.next = this.next;
    this.next.previous = this.previous;
  }

  moveBefore(other: Entry): void {
    this.unlink();
    this.previous = other.previous;
    this.next = other;
    other.previous.next = this;
    other.previous = this;
  }
}
