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
    // Push an equal value too, since popping each copy removes one entry from minima.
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
