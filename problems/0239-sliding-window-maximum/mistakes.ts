import { mistakes } from 'interview-kata/spec';

function neverForgets(nums: number[], k: number): number[] {
  const maxima: number[] = [];
  let greatest = -Infinity;
  for (let end = 0; end < nums.length; end++) {
    greatest = Math.max(greatest, nums[end]);
    if (end >= k - 1) maxima.push(greatest);
  }
  return maxima;
}

function dropsEqualValues(nums: number[], k: number): number[] {
  const candidates: number[] = [];
  const maxima: number[] = [];
  for (let end = 0; end < nums.length; end++) {
    if (end >= k && candidates[0] === nums[end - k]) candidates.shift();
    while (candidates.length > 0 && candidates.at(-1)! <= nums[end]) candidates.pop();
    candidates.push(nums[end]);
    if (end >= k - 1) maxima.push(candidates[0]);
  }
  return maxima;
}

function expiresLate(nums: number[], k: number): number[] {
  const candidates: number[] = [];
  const maxima: number[] = [];
  for (let end = 0; end < nums.length; end++) {
    while (candidates.length > 0 && nums[candidates.at(-1)!] <= nums[end]) candidates.pop();
    candidates.push(end);
    if (candidates[0] < end - k) candidates.shift();
    if (end >= k - 1) maxima.push(nums[candidates[0]]);
  }
  return maxima;
}

export default mistakes([
  {
    flaw: 'keeps a running maximum that never leaves the window',
    verdict: 'wrong-answer',
    solution: neverForgets,
  },
  {
    flaw: 'queues values and keeps one of several equal ones, so it loses them all when the first leaves',
    verdict: 'wrong-answer',
    solution: dropsEqualValues,
  },
  {
    flaw: 'keeps a value for one step after it has left the window',
    verdict: 'wrong-answer',
    solution: expiresLate,
  },
]);
