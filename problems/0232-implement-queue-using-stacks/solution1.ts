/**
 * Keep the front on top of one stack. A push moves every value aside to put the new one at the
 * bottom.
 *
 * Time O(n) for push and O(1) for the other methods, space O(n).
 */
export class MyQueue {
  private readonly values: number[] = [];
  private readonly spare: number[] = [];

  push(x: number): void {
    while (this.values.length > 0) this.spare.push(this.values.pop()!);
    this.values.push(x);
    while (this.spare.length > 0) this.values.push(this.spare.pop()!);
  }

  pop(): number {
    return this.values.pop()!;
  }

  peek(): number {
    return this.values.at(-1)!;
  }

  empty(): boolean {
    return this.values.length === 0;
  }
}
