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
]);
