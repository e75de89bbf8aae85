/**
 * Push onto one stack and pop from the other. Move the values across only when the second is empty.
 *
 * Time O(1) amortised for each call, space O(n).
 */
export class MyQueue {
  private readonly inbox: number[] = [];
  private readonly outbox: number[] = [];

  push(x: number): void {
    this.inbox.push(x);
  }

  pop(): number {
    this.refill();
    return this.outbox.pop()!;
  }

  peek(): number {
    this.refill();
    return this.outbox.at(-1)!;
  }

  empty(): boolean {
    return this.inbox.length === 0 && this.outbox.length === 0;
  }

  private refill(): void {
    // New values must not bury the older ones that still wait in the outbox.
    if (this.outbox.length > 0) return;
    while (this.inbox.length > 0) this.outbox.push(this.inbox.pop()!);
  }
}
