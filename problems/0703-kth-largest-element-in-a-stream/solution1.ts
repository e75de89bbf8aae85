/**
 * Keep all the values sorted, and insert each new one at its place.
 *
 * Time O(n log n) to start and O(n) for add, space O(n).
 */
export class KthLargest {
  private readonly ascending: number[];

  constructor(
    private readonly k: number,
    nums: number[],
  ) {
    this.ascending = nums.toSorted((a, b) => a - b);
  }

  add(val: number): number {
    let low = 0;
    let high = this.ascending.length;
    while (low < high) {
      const middle = Math.floor((low + high) / 2);
      if (this.ascending[middle] < val) low = middle + 1;
      else high = middle;
    }
    this.ascending.splice(low, 0, val);
    return this.ascending[this.ascending.length - this.k];
  }
}
