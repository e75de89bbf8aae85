import { mistakes } from 'interview-kata/spec';

function usesOriginalNeighbours(nums: number[]): number {
  return nums.reduce((sum, num, i) => sum + (nums[i - 1] ?? 1) * num * (nums[i + 1] ?? 1), 0);
}

function burstsTheSmallest(nums: number[]): number {
  let coins = 0;
  while (nums.length > 0) {
    const i = nums.indexOf(Math.min(...nums));
    coins += (nums[i - 1] ?? 1) * nums[i] * (nums[i + 1] ?? 1);
    nums.splice(i, 1);
  }
  return coins;
}

function savesTheEnds(nums: number[]): number {
  let coins = 0;
  while (nums.length > 2) {
    const i = nums.indexOf(Math.min(...nums.slice(1, -1)), 1);
    coins += nums[i - 1] * nums[i] * nums[i + 1];
    nums.splice(i, 1);
  }
  return coins + nums[0] * (nums[1] ?? 0) + Math.max(...nums);
}

export default mistakes([
  {
    flaw: 'multiplies by the original neighbours, even after they have burst',
    verdict: 'wrong-answer',
    solution: usesOriginalNeighbours,
  },
  {
    flaw: 'always bursts the smallest balloon next',
    verdict: 'wrong-answer',
    solution: burstsTheSmallest,
  },
  {
    flaw: 'always bursts the smallest inner balloon next, and keeps the two ends for last',
    verdict: 'wrong-answer',
    solution: savesTheEnds,
  },
]);
