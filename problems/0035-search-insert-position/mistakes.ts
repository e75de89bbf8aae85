import { mistakes } from 'interview-kata/spec';

function cannotAppend(nums: number[], target: number): number {
  let low = 0;
  let high = nums.length - 1;
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    if (nums[middle] < target) low = middle + 1;
    else high = middle;
  }
  return low;
}

function insertsAfterTheLastProbe(nums: number[], target: number): number {
  let low = 0;
  let high = nums.length - 1;
  let middle = 0;
  while (low <= high) {
    middle = Math.floor((low + high) / 2);
    if (nums[middle] === target) return middle;
    if (nums[middle] < target) low = middle + 1;
    else high = middle - 1;
  }
  return middle + 1;
}

function sortsAsText(nums: number[], target: number): number {
  return [...nums, target].sort().indexOf(target);
}

export default mistakes([
  {
    flaw: 'never considers the place after the last value',
    verdict: 'wrong-answer',
    solution: cannotAppend,
  },
  {
    flaw: 'always inserts after the last value that it looked at, even when that value is larger',
    verdict: 'wrong-answer',
    solution: insertsAfterTheLastProbe,
  },
  {
    flaw: 'adds the target and sorts with no comparator, and so orders the numbers as text',
    verdict: 'wrong-answer',
    solution: sortsAsText,
  },
]);
