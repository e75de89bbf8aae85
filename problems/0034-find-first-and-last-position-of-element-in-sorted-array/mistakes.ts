import { mistakes } from 'interview-kata/spec';

function countBelow(nums: number[], limit: number, high = nums.length): number {
  let low = 0;
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    if (nums[middle] < limit) low = middle + 1;
    else high = middle;
  }
  return low;
}

function assumesItIsThere(nums: number[], target: number): number[] {
  return [countBelow(nums, target), countBelow(nums, target + 1) - 1];
}

function stopsAtTheLastIndex(nums: number[], target: number): number[] {
  const first = countBelow(nums, target, nums.length - 1);
  if (nums[first] !== target) return [-1, -1];
  return [first, countBelow(nums, target + 1, nums.length - 1) - 1];
}

function zeroIsFalsy(nums: number[], target: number): number[] {
  const start = countBelow(nums, target);
  const first = nums[start] === target ? start : undefined;
  return first ? [first, countBelow(nums, target + 1) - 1] : [-1, -1];
}

function neverAdvances(nums: number[], target: number): number[] {
  const first = countBelow(nums, target);
  if (nums[first] !== target) return [-1, -1];
  let low = first;
  let high = nums.length - 1;
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    if (nums[middle] === target) low = middle;
    else high = middle - 1;
  }
  return [first, low];
}

export default mistakes([
  {
    flaw: 'never checks that the target is there, and returns the ends of an empty run',
    verdict: 'wrong-answer',
    solution: assumesItIsThere,
  },
  {
    flaw: 'cannot search past the last index, and so cuts short a run at the end of the array',
    verdict: 'wrong-answer',
    solution: stopsAtTheLastIndex,
  },
  {
    flaw: 'tests whether the first index is truthy, and so misses a run that starts at index 0',
    verdict: 'wrong-answer',
    solution: zeroIsFalsy,
  },
  {
    flaw: 'rounds the middle down and then sets low to it, so a range of two never shrinks',
    verdict: 'time-limit',
    solution: neverAdvances,
  },
]);
