/**
 * A `Map` keeps its keys in the order of insertion. Delete a key and insert it again at each use,
 * so that the first key is always the least recently used.
 *
 * Time O(1) map operations per call, space O(capacity).
 */
export class LRUCache {
  private readonly values = new Map<number, number>();

  constructor(private readonly capacity: number) {}

  get(key: number): number {
    const value = this.values.get(key);
    if (value === undefined) return -1;
    this.put(key, value);
    return value;
  }

  put(key: number, value: number): void {
    // Setting a key that is already there would leave it in its old place.
    this.values.delete(key);
    this.values.set(key, value);
    if (this.values.size > this.capacity) {
      const [oldest] = this.values.keys();
      this.values.delete(oldest);
    }
  }
}
