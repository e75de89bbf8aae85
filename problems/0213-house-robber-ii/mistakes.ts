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

function readsTheWrongRow(nums: number[]): number {
  function bestOf(row: number[]): number {
    const best = [row[0], Math.max(row[0], row[1])];
    for (let house = 2; house < row.length; house++) {
      best[house] = Math.max(best[house - 1], best[house - 2] + nums[house]);
    }
    return best[row.length - 1];
  }

  if (nums.length <= 2) return Math.max(...nums);
  return Math.max(bestOf(nums.slice(1)), bestOf(nums.slice(0, -1)));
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
  {
    flaw: 'reads houses one position too early in the row that leaves out the first house',
    verdict: 'wrong-answer',
    solution: readsTheWrongRow,
  },
]);
