/**
 * Keep the numbers in a sorted array, so that the median is in its middle.
 *
 * Time O(n) for addNum and O(1) for findMedian, space O(n).
 */
export class MedianFinder {
  private readonly sorted: number[] = [];

  addNum(num: number): void {
    let low = 0;
    let high = this.sorted.length;
    while (low < high) {
      const middle = Math.floor((low + high) / 2);
      if (this.sorted[middle] < num) low = middle + 1;
      else high = middle;
    }
    this.sorted.splice(low, 0, num);
  }

  findMedian(): number {
    const middle = Math.floor(this.sorted.length / 2);
    if (this.sorted.length % 2 === 1) return this.sorted[middle];
    return (this.sorted[middle - 1] + this.sorted[middle]) / 2;
  }
}
