import { mistakes } from 'interview-kata/spec';

function allowsAnEmptySubarray(nums: number[]): number {
  let [best, sum] = [0, 0];
  for (const value of nums) {
    sum = Math.max(0, sum + value);
    best = Math.max(best, sum);
  }
  return best;
}

function restartsAtEveryLoss(nums: number[]): number {
  let [best, sum] = [-Infinity, 0];
  for (const value of nums) {
    sum = value < 0 || sum < 0 ? value : sum + value;
    best = Math.max(best, sum);
  }
  return best;
}

function spreadOfPrefixSums(nums: number[]): number {
  let [lowest, highest, sum] = [0, -Infinity, 0];
  for (const value of nums) {
    lowest = Math.min(lowest, sum);
    sum += value;
    highest = Math.max(highest, sum);
  }
  return highest - lowest;
}

function returnsTheLastSum(nums: number[]): number {
  let sum = 0;
  for (const value of nums) sum = Math.max(sum, 0) + value;
  return sum;
}

function skipsSingleElements(nums: number[]): number {
  let best = nums[nums.length - 1];
  for (let start = 0; start < nums.length; start++) {
    let sum = nums[start];
    for (let end = start + 1; end < nums.length; end++) {
      sum += nums[end];
      best = Math.max(best, sum);
    }
  }
  return best;
}

function startsTooHigh(nums: number[]): number {
  let [best, sum] = [-1001, 0];
  for (const value of nums) {
    sum = Math.max(sum, 0) + value;
    best = Math.max(best, sum);
  }
  return best;
}

export default mistakes([
  {
    flaw: 'allows an empty subarray, and so returns 0 when every value is negative',
    verdict: 'wrong-answer',
    solution: allowsAnEmptySubarray,
  },
  {
    flaw: 'starts again at every negative value, even one that belongs to the best subarray',
    verdict: 'wrong-answer',
    solution: restartsAtEveryLoss,
  },
  {
    flaw: 'subtracts the lowest prefix sum from the highest, even when the lowest comes later',
    verdict: 'wrong-answer',
    solution: spreadOfPrefixSums,
  },
  {
    flaw: 'counts only the subarrays that end at the last element',
    verdict: 'wrong-answer',
    solution: returnsTheLastSum,
  },
  {
    flaw: 'misses a best subarray that has only one element, unless that element is the last',
    verdict: 'wrong-answer',
    solution: skipsSingleElements,
  },
  {
    flaw: 'starts the best sum at a fixed negative number, though every value may be lower than that',
    verdict: 'wrong-answer',
    solution: startsTooHigh,
  },
]);
