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

function neverSkips(nums: number[]): number {
  let longest = 0;
  let length = 0;
  for (const [index, value] of nums.entries()) {
    length = value > nums[index - 1] ? length + 1 : 1;
    longest = Math.max(longest, length);
  }
  return longest;
}

function takesEveryGreaterValue(nums: number[]): number {
  let longest = 0;
  for (let start = 0; start < nums.length; start++) {
    const taken = [nums[start]];
    for (const value of nums.slice(start + 1)) if (value > taken.at(-1)!) taken.push(value);
    longest = Math.max(longest, taken.length);
  }
  return longest;
}

function countsEveryRise(nums: number[]): number {
  let length = 1;
  for (let index = 1; index < nums.length; index++) {
    if (nums[index] > nums[index - 1]) length++;
  }
  return length;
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
  {
    flaw: 'counts only values that stand side by side, though a subsequence may skip some',
    verdict: 'wrong-answer',
    solution: neverSkips,
  },
  {
    flaw: 'takes every greater value that it meets, though skipping one can leave room for more',
    verdict: 'wrong-answer',
    solution: takesEveryGreaterValue,
  },
  {
    flaw: 'counts every rise from one value to the next, though the rises may not fit into one subsequence',
    verdict: 'wrong-answer',
    solution: countsEveryRise,
  },
]);
