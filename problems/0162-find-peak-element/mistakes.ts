import { mistakes } from 'interview-kata/spec';

function skipsTheEnds(nums: number[]): number {
  return nums.findIndex((value, i) => value > nums[i - 1] && value > nums[i + 1]);
}

function padsWithZero(nums: number[]): number {
  return nums.findIndex((value, i) => value > (nums[i - 1] ?? 0) && value > (nums[i + 1] ?? 0));
}

function dropsTheMiddle(nums: number[]): number {
  let low = 0;
  let high = nums.length - 1;
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    if (nums[middle] < nums[middle + 1]) low = middle + 1;
    else high = middle - 1;
  }
  return low;
}

export default mistakes([
  {
    flaw: 'never considers the first or the last element',
    verdict: 'wrong-answer',
    solution: skipsTheEnds,
  },
  {
    flaw: 'treats the places outside the array as 0, which hides a peak at an end that is not positive',
    verdict: 'wrong-answer',
    solution: padsWithZero,
  },
  {
    flaw: 'discards the middle on a downward slope, although it may be the peak',
    verdict: 'wrong-answer',
    solution: dropsTheMiddle,
  },
]);
