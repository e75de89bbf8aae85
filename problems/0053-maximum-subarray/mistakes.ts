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
]);
