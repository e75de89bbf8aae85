/**
 * Keep the lower half in a max-heap and the upper half in a min-heap. The middle numbers are on top.
 *
 * Time O(log n) for addNum and O(1) for findMedian, space O(n).
 */
export class MedianFinder {
  // When the count is odd, the lower half holds the extra number.
  private readonly lower = new MaxPriorityQueue<number>();
  private readonly upper = new MinPriorityQueue<number>();

  addNum(num: number): void {
    // The number goes through the other heap first, which keeps the two halves in order.
    if (this.lower.size() === this.upper.size()) {
      this.upper.enqueue(num);
      this.lower.enqueue(this.upper.dequeue()!);
    } else {
      this.lower.enqueue(num);
      this.upper.enqueue(this.lower.dequeue()!);
    }
  }

  findMedian(): number {
    if (this.lower.size() > this.upper.size()) return this.lower.front()!;
    return (this.lower.front()! + this.upper.front()!) / 2;
  }
}
