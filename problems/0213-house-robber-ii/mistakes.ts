import { mistakes } from 'interview-kata/spec';

function robRow(nums: number[]): number {
  let [twoBack, oneBack] = [0, 0];
  for (const cash of nums) [twoBack, oneBack] = [oneBack, Math.max(oneBack, twoBack + cash)];
  return oneBack;
}

function forgetsOneHouse(nums: number[]): number {
  return Math.max(robRow(nums.slice(1)), robRow(nums.slice(0, -1)));
}

function dropsThePoorerEnd(nums: number[]): number {
  if (nums.length === 1) return nums[0];
  return robRow(nums[0] < nums[nums.length - 1] ? nums.slice(1) : nums.slice(0, -1));
}

export default mistakes([
  {
    flaw: 'treats the circle as a row, and so may rob both the first house and the last',
    verdict: 'wrong-answer',
    solution: robRow,
  },
  {
    flaw: 'leaves out each end in turn even when there is only one house',
    verdict: 'wrong-answer',
    solution: forgetsOneHouse,
  },
  {
    flaw: 'always leaves out the poorer of the two end houses, instead of trying both',
    verdict: 'wrong-answer',
    solution: dropsThePoorerEnd,
  },
]);
