import { mistakes } from 'interview-kata/spec';

function onlyRuns(nums: number[]): number[][] {
  const all: number[][] = [[]];
  for (let start = 0; start < nums.length; start++) {
    for (let end = start + 1; end <= nums.length; end++) all.push(nums.slice(start, end));
  }
  return all;
}

function resumesFromStart(nums: number[], first = 0, chosen: number[] = []): number[][] {
  const all = [chosen];
  for (let index = first; index < nums.length; index++) {
    all.push(...resumesFromStart(nums, first + 1, [...chosen, nums[index]]));
  }
  return all;
}

function keysCollide(nums: number[]): number[][] {
  const byKey = new Map<string, number[]>();
  for (let mask = 0; mask < 2 ** nums.length; mask++) {
    const subset = nums.filter((_, index) => (mask & (1 << index)) !== 0);
    byKey.set(subset.join(''), subset);
  }
  return [...byKey.values()];
}

export default mistakes([
  { flaw: 'lists only runs of neighbouring numbers', verdict: 'wrong-answer', solution: onlyRuns },
  {
    flaw: "recurses from the loop's start plus one, instead of from just after the number taken",
    verdict: 'wrong-answer',
    solution: resumesFromStart,
  },
  {
    flaw: 'tells subsets apart by join(""), which confuses [1,0] with [10]',
    verdict: 'wrong-answer',
    solution: keysCollide,
  },
]);
