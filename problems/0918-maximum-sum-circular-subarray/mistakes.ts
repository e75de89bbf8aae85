import { mistakes } from 'interview-kata/spec';

function allowsAnEmptySubarray(nums: number[]): number {
  let total = 0;
  let maxEndingHere = 0;
  let minEndingHere = 0;
  let maxSum = -Infinity;
  let minSum = Infinity;
  for (const value of nums) {
    total += value;
    maxEndingHere = Math.max(value, maxEndingHere + value);
    minEndingHere = Math.min(value, minEndingHere + value);
    maxSum = Math.max(maxSum, maxEndingHere);
    minSum = Math.min(minSum, minEndingHere);
  }
  return Math.max(maxSum, total - minSum);
}

function givesUpOnANegativeTotal(nums: number[]): number {
  let total = 0;
  let maxEndingHere = 0;
  let minEndingHere = 0;
  let maxSum = -Infinity;
  let minSum = Infinity;
  for (const value of nums) {
    total += value;
    maxEndingHere = Math.max(value, maxEndingHere + value);
    minEndingHere = Math.min(value, minEndingHere + value);
    maxSum = Math.max(maxSum, maxEndingHere);
    minSum = Math.min(minSum, minEndingHere);
  }
  return total < 0 ? maxSum : Math.max(maxSum, total - minSum);
}

function neverWraps(nums: number[]): number {
  let sum = 0;
  let best = -Infinity;
  for (const value of nums) {
    sum = Math.max(value, sum + value);
    best = Math.max(best, sum);
  }
  return best;
}

function goesRoundTwice(nums: number[]): number {
  let sum = 0;
  let best = -Infinity;
  for (const value of [...nums, ...nums]) {
    sum = Math.max(value, sum + value);
    best = Math.max(best, sum);
  }
  return best;
}

export default mistakes([
  {
    flaw: 'returns 0, the sum of an empty subarray, when every value is negative',
    verdict: 'wrong-answer',
    solution: allowsAnEmptySubarray,
  },
  {
    flaw: 'does not try to wrap when the whole array has a negative sum',
    verdict: 'wrong-answer',
    solution: givesUpOnANegativeTotal,
  },
  {
    flaw: 'never lets a subarray wrap round the end',
    verdict: 'wrong-answer',
    solution: neverWraps,
  },
  {
    flaw: 'goes round twice with no limit on the length, and so may use a position twice',
    verdict: 'wrong-answer',
    solution: goesRoundTwice,
  },
]);
