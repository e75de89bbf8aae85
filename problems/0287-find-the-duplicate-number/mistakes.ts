import { mistakes } from 'interview-kata/spec';

function subtractsExpectedSum(nums: number[]): number {
  const n = nums.length - 1;
  return nums.reduce((sum, value) => sum + value, 0) - (n * (n + 1)) / 2;
}

function sortsInPlace(nums: number[]): number {
  nums.sort((a, b) => a - b);
  return nums.find((value, index) => value === nums[index + 1])!;
}

function returnsMeetingPoint(nums: number[]): number {
  let slow = 0;
  let fast = 0;
  do {
    slow = nums[slow];
    fast = nums[nums[fast]];
  } while (slow !== fast);
  return slow;
}

function usesOneBitMask(nums: number[]): number {
  let seen = 0;
  for (const value of nums) {
    if (seen & (1 << value)) return value;
    seen |= 1 << value;
  }
  return -1;
}

function marksWithSigns(nums: number[]): number {
  for (const entry of nums) {
    const value = Math.abs(entry);
    if (nums[value - 1] < 0) return value;
    nums[value - 1] *= -1;
  }
  return -1;
}

export default mistakes([
  {
    flaw: 'subtracts the sum of 1 to n, which assumes that the duplicate occurs only twice',
    verdict: 'wrong-answer',
    solution: subtractsExpectedSum,
  },
  {
    flaw: 'sorts nums in place, though it may not be modified',
    verdict: 'wrong-answer',
    solution: sortsInPlace,
  },
  {
    flaw: 'returns the index where the slow and fast pointers meet, not where the cycle starts',
    verdict: 'wrong-answer',
    solution: returnsMeetingPoint,
  },
  {
    flaw: 'keeps the seen values as bits of one number, where values 32 apart share a bit',
    verdict: 'wrong-answer',
    solution: usesOneBitMask,
  },
  {
    flaw: 'writes into nums as it searches, though nums may not be modified',
    verdict: 'wrong-answer',
    solution: marksWithSigns,
  },
]);
