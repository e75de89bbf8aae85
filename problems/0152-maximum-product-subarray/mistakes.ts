import { mistakes } from 'interview-kata/spec';

function tracksOnlyTheGreatest(nums: number[]): number {
  let best = -Infinity;
  let greatest = 1;
  for (const value of nums) {
    greatest = Math.max(value, greatest * value);
    best = Math.max(best, greatest);
  }
  return best;
}

function readsTheNewGreatest(nums: number[]): number {
  let [best, greatest, least] = [nums[0], nums[0], nums[0]];
  for (const value of nums.slice(1)) {
    greatest = Math.max(value, greatest * value, least * value);
    least = Math.min(value, greatest * value, least * value);
    best = Math.max(best, greatest);
  }
  return best;
}

function bestStartsAtZero(nums: number[]): number {
  let [best, greatest, least] = [0, 1, 1];
  for (const value of nums) {
    const products = [value, greatest * value, least * value];
    [greatest, least] = [Math.max(...products), Math.min(...products)];
    best = Math.max(best, greatest);
  }
  return best;
}

function skipsTheFirstAlone(nums: number[]): number {
  if (nums.length === 1) return nums[0];
  let [best, greatest, least] = [-Infinity, nums[0], nums[0]];
  for (const value of nums.slice(1)) {
    const products = [value, greatest * value, least * value];
    [greatest, least] = [Math.max(...products), Math.min(...products)];
    best = Math.max(best, greatest);
  }
  return best;
}

export default mistakes([
  {
    flaw: 'tracks only the greatest product, and so drops a negative one that a later negative value would make positive',
    verdict: 'wrong-answer',
    solution: tracksOnlyTheGreatest,
  },
  {
    flaw: 'computes the least product from the greatest one that it has just updated',
    verdict: 'wrong-answer',
    solution: readsTheNewGreatest,
  },
  {
    flaw: 'starts the best product at 0, though the answer for a single negative value is that value',
    verdict: 'wrong-answer',
    solution: bestStartsAtZero,
  },
  {
    flaw: 'misses the case where the first value alone is the best product',
    verdict: 'wrong-answer',
    solution: skipsTheFirstAlone,
  },
]);
