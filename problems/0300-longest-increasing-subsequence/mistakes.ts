import { mistakes } from 'interview-kata/spec';

function returnsTheLastEntry(nums: number[]): number {
  const endingAt = nums.map(() => 1);
  for (let last = 0; last < nums.length; last++) {
    for (let before = 0; before < last; before++) {
      if (nums[before] < nums[last]) {
        endingAt[last] = Math.max(endingAt[last], endingAt[before] + 1);
      }
    }
  }
  return endingAt[nums.length - 1];
}

function followsTheNearest(nums: number[]): number {
  const endingAt: number[] = [];
  for (const [last, value] of nums.entries()) {
    const before = nums.slice(0, last).findLastIndex((earlier) => earlier < value);
    endingAt.push(before === -1 ? 1 : endingAt[before] + 1);
  }
  return Math.max(...endingAt);
}

function allowsEqualValues(nums: number[]): number {
  const tails: number[] = [];
  for (const value of nums) {
    const above = tails.findIndex((tail) => tail > value);
    tails[above === -1 ? tails.length : above] = value;
  }
  return tails.length;
}

export default mistakes([
  {
    flaw: 'returns the longest subsequence that ends at the last element, though the best may end sooner',
    verdict: 'wrong-answer',
    solution: returnsTheLastEntry,
  },
  {
    flaw: 'extends the nearest smaller value, not the one that ends the longest subsequence',
    verdict: 'wrong-answer',
    solution: followsTheNearest,
  },
  {
    flaw: 'lets a value follow an equal one',
    verdict: 'wrong-answer',
    solution: allowsEqualValues,
  },
]);
