import { mistakes } from 'interview-kata/spec';

function middleOf(nums: number[]): number {
  return (nums[Math.ceil(nums.length / 2) - 1] + nums[Math.floor(nums.length / 2)]) / 2;
}

class SortsAsText {
  private readonly nums: number[] = [];

  addNum(num: number): void {
    this.nums.push(num);
  }

  findMedian(): number {
    return middleOf(this.nums.sort());
  }
}

class NeverSorts {
  private readonly nums: number[] = [];

  addNum(num: number): void {
    this.nums.push(num);
  }

  findMedian(): number {
    return middleOf(this.nums);
  }
}

class BalancesSizesOnly {
  private readonly lower = new MaxPriorityQueue<number>();
  private readonly upper = new MinPriorityQueue<number>();

  addNum(num: number): void {
    if (this.lower.size() === this.upper.size()) this.lower.enqueue(num);
    else this.upper.enqueue(num);
  }

  findMedian(): number {
    if (this.lower.size() > this.upper.size()) return this.lower.front()!;
    return (this.lower.front()! + this.upper.front()!) / 2;
  }
}

class SortsEveryTime {
  private readonly nums: number[] = [];

  addNum(num: number): void {
    this.nums.push(num);
  }

  findMedian(): number {
    return middleOf(this.nums.toSorted((a, b) => a - b));
  }
}

export default mistakes([
  {
    flaw: 'sorts with no comparator, and so orders the numbers as text',
    verdict: 'wrong-answer',
    solution: SortsAsText,
  },
  {
    flaw: 'takes the middle of the numbers in their order of arrival',
    verdict: 'wrong-answer',
    solution: NeverSorts,
  },
  {
    flaw: 'puts each number in the smaller heap, without checking which half it belongs to',
    verdict: 'wrong-answer',
    solution: BalancesSizesOnly,
  },
  {
    flaw: 'sorts all the numbers again for every median',
    verdict: 'time-limit',
    solution: SortsEveryTime,
  },
]);
