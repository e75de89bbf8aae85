import { mistakes } from 'interview-kata/spec';

function neighboursOnly(nums: number[]): boolean {
  return nums.some((value, index) => value === nums[index + 1]);
}

function zeroIsFalsy(nums: number[]): boolean {
  const seen = new Map<number, number>();
  for (const value of nums) {
    if (seen.get(value)) return true;
    seen.set(value, value);
  }
  return false;
}

function missesLastPair(nums: number[]): boolean {
  nums.sort((a, b) => a - b);
  for (let index = 1; index < nums.length - 1; index++) {
    if (nums[index] === nums[index - 1]) return true;
  }
  return false;
}

function answersBackwards(nums: number[]): boolean {
  return new Set(nums).size === nums.length;
}

export default mistakes([
  {
    flaw: 'compares neighbours without sorting first',
    verdict: 'wrong-answer',
    solution: neighboursOnly,
  },
  {
    flaw: 'checks whether the stored value is truthy, and so misses a repeated 0',
    verdict: 'wrong-answer',
    solution: zeroIsFalsy,
  },
  {
    flaw: 'skips the last pair after sorting, and so misses a repeat of the greatest value',
    verdict: 'wrong-answer',
    solution: missesLastPair,
  },
  {
    flaw: 'has true and false the wrong way round',
    verdict: 'wrong-answer',
    solution: answersBackwards,
  },
]);
