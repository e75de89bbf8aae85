import { mistakes } from 'interview-kata/spec';

function longestStretch(values: number[]): number {
  let longest = 0;
  let length = 0;
  for (const [index, value] of values.entries()) {
    length = value === values[index - 1] + 1 ? length + 1 : 1;
    longest = Math.max(longest, length);
  }
  return longest;
}

function repeatBreaksRun(nums: number[]): number {
  return longestStretch(nums.sort((a, b) => a - b));
}

function sortsAsText(nums: number[]): number {
  return longestStretch([...new Set(nums)].sort());
}

function startsAtOne(nums: number[]): number {
  const values = [...new Set(nums)].sort((a, b) => a - b);
  return Math.max(1, longestStretch(values));
}

function walksFromEveryValue(nums: number[]): number {
  const values = new Set(nums);
  let longest = 0;
  for (const start of values) {
    let length = 1;
    while (values.has(start + length)) length++;
    longest = Math.max(longest, length);
  }
  return longest;
}

function keepsTheGivenOrder(nums: number[]): number {
  let longest = 0;
  let length = 0;
  for (const [index, value] of nums.entries()) {
    length = value === nums[index - 1] + 1 ? length + 1 : 1;
    longest = Math.max(longest, length);
  }
  return longest;
}

function addsRunsTogether(nums: number[]): number {
  if (nums.length === 0) return 0;
  const values = new Set(nums);
  return 1 + [...values].filter((value) => values.has(value - 1)).length;
}

function forgetsTheLastRun(nums: number[]): number {
  if (nums.length === 0) return 0;
  const values = [...new Set(nums)].sort((a, b) => a - b);
  let longest = 1;
  let start = 0;
  for (let index = 1; index < values.length; index++) {
    if (values[index] === values[index - 1] + 1) continue;
    longest = Math.max(longest, index - start);
    start = index;
  }
  return longest;
}

function repeatLengthensRun(nums: number[]): number {
  nums.sort((a, b) => a - b);
  let longest = 0;
  let length = 0;
  for (const [index, value] of nums.entries()) {
    length = value - nums[index - 1] <= 1 ? length + 1 : 1;
    longest = Math.max(longest, length);
  }
  return longest;
}

function needsTwoValues(nums: number[]): number {
  const values = new Set(nums);
  let longest = 0;
  for (const start of values) {
    if (values.has(start - 1)) continue;
    let length = 1;
    while (values.has(start + length)) {
      length++;
      longest = Math.max(longest, length);
    }
  }
  return longest;
}

function countsDistinctValues(nums: number[]): number {
  const values = nums.toSorted((a, b) => a - b);
  let length = 0;
  for (const [index, value] of values.entries()) {
    if (value !== values[index - 1]) length++;
  }
  return length;
}

export default mistakes([
  { flaw: 'lets a repeated value break a run', verdict: 'wrong-answer', solution: repeatBreaksRun },
  {
    flaw: 'calls sort() with no comparator, which orders the numbers as text',
    verdict: 'wrong-answer',
    solution: sortsAsText,
  },
  {
    flaw: 'starts its best length at 1, which is wrong for an empty array',
    verdict: 'wrong-answer',
    solution: startsAtOne,
  },
  {
    flaw: 'walks the same run again and again, instead of once from its first member',
    verdict: 'time-limit',
    solution: walksFromEveryValue,
  },
  {
    flaw: 'finds only runs whose values stand side by side, in order, in the array as given',
    verdict: 'wrong-answer',
    solution: keepsTheGivenOrder,
  },
  {
    flaw: 'keeps counting after a gap, and so adds separate runs together',
    verdict: 'wrong-answer',
    solution: addsRunsTogether,
  },
  {
    flaw: 'never compares its last run, the one with the greatest values, with the best so far',
    verdict: 'wrong-answer',
    solution: forgetsTheLastRun,
  },
  {
    flaw: 'counts every copy of a repeated value towards the length of a run',
    verdict: 'wrong-answer',
    solution: repeatLengthensRun,
  },
  {
    flaw: 'does not count a single value as a run',
    verdict: 'wrong-answer',
    solution: needsTwoValues,
  },
  {
    flaw: 'counts all the distinct values, whether they are consecutive or not',
    verdict: 'wrong-answer',
    solution: countsDistinctValues,
  },
]);
