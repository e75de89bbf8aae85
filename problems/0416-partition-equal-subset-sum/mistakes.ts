import { mistakes } from 'interview-kata/spec';

function halfOf(nums: number[]): number {
  return nums.reduce((sum, value) => sum + value, 0) / 2;
}

function addsToTheLighterGroup(nums: number[]): boolean {
  let gap = 0;
  for (const value of nums.toSorted((a, b) => b - a)) gap = Math.abs(gap - value);
  return gap === 0;
}

function sweepsUpwards(nums: number[]): boolean {
  const half = halfOf(nums);
  const sums = new Set([0]);
  for (const value of nums) {
    for (let sum = value; sum <= half; sum++) {
      if (sums.has(sum - value)) sums.add(sum);
    }
  }
  return sums.has(half);
}

function bitsInANumber(nums: number[]): boolean {
  const half = halfOf(nums);
  let sums = 1;
  for (const value of nums) sums |= sums << value;
  return Number.isInteger(half) && ((sums >> half) & 1) === 1;
}

function triesEverySubset(nums: number[]): boolean {
  function canMake(index: number, remaining: number): boolean {
    if (remaining === 0) return true;
    if (remaining < 0 || index === nums.length) return false;
    return canMake(index + 1, remaining - nums[index]) || canMake(index + 1, remaining);
  }
  const half = halfOf(nums);
  return Number.isInteger(half) && canMake(0, half);
}

function checksOnlyTheTotal(nums: number[]): boolean {
  return nums.reduce((sum, value) => sum + value, 0) % 2 === 0;
}

export default mistakes([
  {
    flaw: 'gives each value, largest first, to the group with the smaller sum',
    verdict: 'wrong-answer',
    solution: addsToTheLighterGroup,
  },
  {
    flaw: 'sweeps the sums upwards, and so uses one element many times',
    verdict: 'wrong-answer',
    solution: sweepsUpwards,
  },
  {
    flaw: 'keeps the sums as bits of a number, whose shifts wrap around at 32',
    verdict: 'wrong-answer',
    solution: bitsInANumber,
  },
  {
    flaw: 'tries every subset, without remembering which remainders have failed',
    verdict: 'time-limit',
    solution: triesEverySubset,
  },
  {
    flaw: 'accepts every array with an even total, even when no subset makes half of it',
    verdict: 'wrong-answer',
    solution: checksOnlyTheTotal,
  },
]);
