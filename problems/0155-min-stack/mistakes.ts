import { mistakes } from 'interview-kata/spec';

class PlainStack {
  protected readonly values: number[] = [];

  push(val: number): void {
    this.values.push(val);
  }

  pop(): void {
    this.values.pop();
  }

  top(): number {
    return this.values.at(-1)!;
  }
}

class KeepsOneMinimum extends PlainStack {
  private min = Infinity;

  override push(val: number): void {
    super.push(val);
    this.min = Math.min(this.min, val);
  }

  getMin(): number {
    return this.min;
  }
}

class SkipsTies extends PlainStack {
  private readonly minima: number[] = [];

  override push(val: number): void {
    super.push(val);
    if (this.minima.length === 0 || val < this.getMin()) this.minima.push(val);
  }

  override pop(): void {
    if (this.values.pop() === this.getMin()) this.minima.pop();
  }

  getMin(): number {
    return this.minima.at(-1)!;
  }
}

class ZeroMeansEmpty extends PlainStack {
  private readonly minima: number[] = [];

  override push(val: number): void {
    super.push(val);
    this.minima.push(Math.min(val, this.minima.at(-1) || Infinity));
  }

  override pop(): void {
    super.pop();
    this.minima.pop();
  }

  getMin(): number {
    return this.minima.at(-1)!;
  }
}

export default mistakes([
  {
    flaw: 'keeps a single minimum, and does not restore the earlier one when it is popped',
    verdict: 'wrong-answer',
    solution: KeepsOneMinimum,
  },
  {
    flaw: 'records a repeated minimum once, and so loses it when the first copy is popped',
    verdict: 'wrong-answer',
    solution: SkipsTies,
  },
  {
    flaw: 'checks whether the minimum is truthy, and so treats a minimum of 0 as an empty stack',
    verdict: 'wrong-answer',
    solution: ZeroMeansEmpty,
  },
]);
