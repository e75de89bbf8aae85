class RandomizedSet {
  constructor() {
    throw new Error('Not implemented');
  }

  insert(val: number): boolean {
    throw new Error('Not implemented');
  }

  remove(val: number): boolean {
    throw new Error('Not implemented');
  }

  getRandom(): number {
    throw new Error('Not implemented');
  }
}
