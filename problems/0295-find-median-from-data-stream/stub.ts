class MedianFinder {
  constructor() {
    throw new Error('Not implemented');
  }

  addNum(num: number): void {
    throw new Error('Not implemented');
  }

  findMedian(): number {
    throw new Error('Not implemented');
  }
}
