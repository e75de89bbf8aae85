import { mistakes } from 'interview-kata/spec';

function excludesK(nums: number[], k: number): boolean {
  const lastIndex = new Map<number, number>();
  for (let index = 0; index < nums.length; index++) {
    const previous = lastIndex.get(nums[index]);
    if (previous !== undefined && index - previous < k) return true;
    lastIndex.set(nums[index], index);
  }
  return false;
}

function keepsFirstIndex(nums: number[], k: number): boolean {
  const lastIndex = new Map<number, number>();
  for (let index = 0; index < nums.length; index++) {
    const previous = lastIndex.get(nums[index]);
    if (previous !== undefined && index - previous <= k) return true;
    if (previous === undefined) lastIndex.set(nums[index], index);
  }
  return false;
}

function zeroIsFalsy(nums: number[], k: number): boolean {
  const lastIndex = new Map<number, number>();
  for (let index = 0; index < nums.length; index++) {
    const previous = lastIndex.get(nums[index]);
    if (previous && index - previous <= k) return true;
    lastIndex.set(nums[index], index);
  }
  return false;
}

function ignoresZeroK(nums: number[], k: number): boolean {
  const recent = new Set<number>();
  for (let index = 0; index < nums.length; index++) {
    if (recent.has(nums[index])) return true;
    recent.add(nums[index]);
    if (k > 0 && index >= k) recent.delete(nums[index - k]);
  }
  return false;
}

export default mistakes([
  {
    flaw: 'rejects two copies that are exactly k apart',
    verdict: 'wrong-answer',
    solution: excludesK,
  },
  {
    flaw: 'measures from the first copy of a value, and not from the nearest',
    verdict: 'wrong-answer',
    solution: keepsFirstIndex,
  },
  {
    flaw: 'overlooks a copy at index 0',
    verdict: 'wrong-answer',
    solution: zeroIsFalsy,
  },
  {
    flaw: 'treats k = 0 as no limit on the distance',
    verdict: 'wrong-answer',
    solution: ignoresZeroK,
  },
]);
