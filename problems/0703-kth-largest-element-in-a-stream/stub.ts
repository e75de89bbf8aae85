class KthLargest {
  constructor(k: number, nums: number[]) {
    throw new Error('Not implemented');
  }

  add(val: number): number {
    throw new Error('Not implemented');
  }
}
