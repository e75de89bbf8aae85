class LRUCache {
  constructor(capacity: number) {
    throw new Error('Not implemented');
  }

  get(key: number): number {
    throw new Error('Not implemented');
  }

  put(key: number, value: number): void {
    throw new Error('Not implemented');
  }
}
