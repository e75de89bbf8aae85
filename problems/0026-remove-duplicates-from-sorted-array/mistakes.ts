import { mistakes } from 'interview-kata/spec';

function onlyCounts(nums: number[]): number {
  return new Set(nums).size;
}

function skipsAfterSplice(nums: number[]): number {
  for (let i = 1; i < nums.length; i++) {
    if (nums[i] === nums[i - 1]) nums.splice(i, 1);
  }
  return nums.length;
}

function startsFromMinusOne(nums: number[]): number {
  let previous = -1;
  let kept = 0;
  for (const value of nums) {
    if (value !== previous) nums[kept++] = value;
    previous = value;
  }
  return kept;
}

function usesObjectKeys(nums: number[]): number {
  const seen: Record<number, boolean> = {};
  for (const value of nums) seen[value] = true;
  let kept = 0;
  for (const key of Object.keys(seen)) nums[kept++] = Number(key);
  return kept;
}

export default mistakes([
  {
    flaw: 'counts the different values, but leaves the array that it was given unchanged',
    verdict: 'wrong-answer',
    solution: onlyCounts,
  },
  {
    flaw: 'skips the value that follows each one it removes',
    verdict: 'wrong-answer',
    solution: skipsAfterSplice,
  },
  {
    flaw: 'treats -1 as already seen at the start, although -1 is a possible value',
    verdict: 'wrong-answer',
    solution: startsFromMinusOne,
  },
  {
    flaw: 'puts the negative values last, as the keys of a plain object do',
    verdict: 'wrong-answer',
    solution: usesObjectKeys,
  },
]);
