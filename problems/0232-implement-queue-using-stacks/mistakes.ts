import { mistakes } from 'interview-kata/spec';

class BuriesOlderValues {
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
    while (this.inbox.length > 0) this.outbox.push(this.inbox.pop()!);
  }
}

class ChecksOneStack {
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
    return this.outbox.length === 0;
  }

  private refill(): void {
    if (this.outbox.length > 0) return;
    while (this.inbox.length > 0) this.outbox.push(this.inbox.pop()!);
  }
}

class PeeksAtTheBack {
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
    return this.values[0];
  }

  empty(): boolean {
    return this.values.length === 0;
  }
}

export default mistakes([
  {
    flaw: 'moves new values on top of older ones that are still waiting to leave',
    verdict: 'wrong-answer',
    solution: BuriesOlderValues,
  },
  {
    flaw: 'reports an empty queue while newly pushed values are still waiting',
    verdict: 'wrong-answer',
    solution: ChecksOneStack,
  },
  {
    flaw: 'peeks at the newest value instead of the oldest',
    verdict: 'wrong-answer',
    solution: PeeksAtTheBack,
  },
]);
