/**
 * Store with each value the minimum of the stack up to it. The values below it cannot change while
 * it is in the stack.
 *
 * Time O(1) for each call, space O(n).
 */
export class MinStack {
  private readonly entries: { val: number; min: number }[] = [];

  push(val: number): void {
    const min = this.entries.length === 0 ? val : Math.min(val, this.getMin());
    this.entries.push({ val, min });
  }

  pop(): void {
    this.entries.pop();
  }

  top(): number {
    return this.entries.at(-1)!.val;
  }

  getMin(): number {
    return this.entries.at(-1)!.min;
  }
}
