/**
 * Keep a second stack of only those values that were a minimum when they arrived.
 *
 * Time O(1) for each call, space O(n).
 */
export class MinStack {
  private readonly values: number[] = [];
  private readonly minima: number[] = [];

  push(val: number): void {
    this.values.push(val);
    // A tie is recorded too, since each copy will remove one record when it is popped.
    if (this.minima.length === 0 || val <= this.getMin()) this.minima.push(val);
  }

  pop(): void {
    if (this.values.pop() === this.getMin()) this.minima.pop();
  }

  top(): number {
    return this.values.at(-1)!;
  }

  getMin(): number {
    return this.minima.at(-1)!;
  }
}
