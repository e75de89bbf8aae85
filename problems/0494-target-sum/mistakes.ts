import { mistakes } from 'interview-kata/spec';

function countsZeroOnce(nums: number[], target: number): number {
  const total = nums.reduce((sum, num) => sum + num, 0);
  if (Math.abs(target) > total || (total + target) % 2 !== 0) return 0;

  const plusSum = (total + target) / 2;
  const ways = new Array<number>(plusSum + 1).fill(0);
  ways[0] = 1;
  for (const num of nums) {
    if (num === 0) continue;
    for (let sum = plusSum; sum >= num; sum--) ways[sum] += ways[sum - num];
  }
  return ways[plusSum];
}

function roundsDown(nums: number[], target: number): number {
  const total = nums.reduce((sum, num) => sum + num, 0);
  if (Math.abs(target) > total) return 0;

  const plusSum = Math.floor((total + target) / 2);
  const ways = new Array<number>(plusSum + 1).fill(0);
  ways[0] = 1;
  for (const num of nums) {
    for (let sum = plusSum; sum >= num; sum--) ways[sum] += ways[sum - num];
  }
  return ways[plusSum];
}

function reusesNumbers(nums: number[], target: number): number {
  const total = nums.reduce((sum, num) => sum + num, 0);
  if (Math.abs(target) > total || (total + target) % 2 !== 0) return 0;

  const plusSum = (total + target) / 2;
  const ways = new Array<number>(plusSum + 1).fill(0);
  ways[0] = 1;
  for (const num of nums) {
    for (let sum = num; sum <= plusSum; sum++) ways[sum] += ways[sum - num];
  }
  return ways[plusSum];
}

function missesLowTargets(nums: number[], target: number): number {
  const total = nums.reduce((sum, num) => sum + num, 0);
  if (target > total || (total + target) % 2 !== 0) return 0;

  const plusSum = (total + target) / 2;
  const ways = new Array<number>(plusSum + 1).fill(0);
  ways[0] = 1;
  for (const num of nums) {
    for (let sum = plusSum; sum >= num; sum--) ways[sum] += ways[sum - num];
  }
  return ways[plusSum];
}

export default mistakes([
  {
    flaw: 'counts +0 and -0 as one choice',
    verdict: 'wrong-answer',
    solution: countsZeroOnce,
  },
  {
    flaw: 'rounds (sum + target) / 2 down, though an odd sum + target has no solution',
    verdict: 'wrong-answer',
    solution: roundsDown,
  },
  {
    flaw: 'lets one number be used several times',
    verdict: 'wrong-answer',
    solution: reusesNumbers,
  },
  {
    flaw: 'does not handle a target that is below every possible total',
    verdict: 'wrong-answer',
    solution: missesLowTargets,
  },
]);
