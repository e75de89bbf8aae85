import { mistakes } from 'interview-kata/spec';

function sortsAsText(nums: number[]): number {
  const gap = nums.sort().findIndex((value, index) => value !== index);
  return gap === -1 ? nums.length : gap;
}

function looksBetweenNeighbours(nums: number[]): number {
  nums.sort((a, b) => a - b);
  for (let index = 1; index < nums.length; index++) {
    if (nums[index] !== nums[index - 1] + 1) return nums[index] - 1;
  }
  return nums.length;
}

function sumsUpToGreatest(nums: number[]): number {
  const greatest = Math.max(...nums);
  return nums.reduce((rest, value) => rest - value, (greatest * (greatest + 1)) / 2);
}

function xorLeavesOutN(nums: number[]): number {
  return nums.reduce((missing, value, index) => missing ^ index ^ value, 0);
}

export default mistakes([
  {
    flaw: 'calls sort() with no comparator, which puts 10 before 2',
    verdict: 'wrong-answer',
    solution: sortsAsText,
  },
  {
    flaw: 'looks for a gap between sorted neighbours, and so never finds that 0 is missing',
    verdict: 'wrong-answer',
    solution: looksBetweenNeighbours,
  },
  {
    flaw: 'takes the greatest value as n, though n itself may be the missing one',
    verdict: 'wrong-answer',
    solution: sumsUpToGreatest,
  },
  {
    flaw: 'XORs the values with the indices, but leaves out n',
    verdict: 'wrong-answer',
    solution: xorLeavesOutN,
  },
]);
