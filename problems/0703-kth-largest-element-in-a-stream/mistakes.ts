import { mistakes } from 'interview-kata/spec';

class AssumesAFullHeap {
  private readonly largest = new MinPriorityQueue<number>();

  constructor(k: number, nums: number[]) {
    for (const value of nums) this.largest.enqueue(value);
    while (this.largest.size() > k) this.largest.dequeue();
  }

  add(val: number): number {
    this.largest.enqueue(val);
    const dropped = this.largest.dequeue()!;
    return this.largest.front() ?? dropped;
  }
}

class DropsRepeats {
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
    if (this.ascending[low] !== val) this.ascending.splice(low, 0, val);
    return this.ascending[this.ascending.length - this.k];
  }
}

class SortsAsText {
  private readonly ascending: number[];

  constructor(
    private readonly k: number,
    nums: number[],
  ) {
    this.ascending = nums.toSorted();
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

class RejectsSmallValuesEarly {
  private readonly largest = new MinPriorityQueue<number>();

  constructor(
    private readonly k: number,
    nums: number[],
  ) {
    for (const value of nums) this.largest.enqueue(value);
    while (this.largest.size() > k) this.largest.dequeue();
  }

  add(val: number): number {
    if (this.largest.isEmpty() || val >= this.largest.front()!) this.largest.enqueue(val);
    if (this.largest.size() > this.k) this.largest.dequeue();
    return this.largest.front()!;
  }
}

class KeepsOneTooFew {
  private readonly largest = new MinPriorityQueue<number>();

  constructor(k: number, nums: number[]) {
    for (const value of nums) this.largest.enqueue(value);
    while (this.largest.size() >= k) this.largest.dequeue();
  }

  add(val: number): number {
    this.largest.enqueue(val);
    return this.largest.dequeue()!;
  }
}

export default mistakes([
  {
    flaw: 'assumes that it already holds k values at the first add',
    verdict: 'wrong-answer',
    solution: AssumesAFullHeap,
  },
  {
    flaw: 'does not add a value that it already holds',
    verdict: 'wrong-answer',
    solution: DropsRepeats,
  },
  {
    flaw: 'sorts the first values with no comparator, and so orders them as text',
    verdict: 'wrong-answer',
    solution: SortsAsText,
  },
  {
    flaw: 'ignores a new value that is smaller than all it holds, even when it holds fewer than k',
    verdict: 'wrong-answer',
    solution: RejectsSmallValuesEarly,
  },
  {
    flaw: 'keeps only k - 1 values between calls, and so forgets the kth largest',
    verdict: 'wrong-answer',
    solution: KeepsOneTooFew,
  },
]);
