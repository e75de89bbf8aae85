import { mistakes } from 'interview-kata/spec';

function recordsWithoutCopying(nums: number[]): number[][] {
  const permutations: number[][] = [];
  const chosen: number[] = [];
  function extend(): void {
    if (chosen.length === nums.length) permutations.push(chosen);
    for (const value of nums) {
      if (chosen.includes(value)) continue;
      chosen.push(value);
      extend();
      chosen.pop();
    }
  }
  extend();
  return permutations;
}

function neverSwapsBack(nums: number[]): number[][] {
  const permutations: number[][] = [];
  function arrange(position: number): void {
    if (position === nums.length) permutations.push([...nums]);
    for (let other = position; other < nums.length; other++) {
      [nums[position], nums[other]] = [nums[other], nums[position]];
      arrange(position + 1);
    }
  }
  arrange(0);
  return permutations;
}

function startsUnsorted(nums: number[]): number[][] {
  const permutations = [[...nums]];
  for (;;) {
    const pivot = nums.findLastIndex((value, index) => value < nums[index + 1]);
    if (pivot < 0) return permutations;
    const successor = nums.findLastIndex((value) => value > nums[pivot]);
    [nums[pivot], nums[successor]] = [nums[successor], nums[pivot]];
    nums.push(...nums.splice(pivot + 1).reverse());
    permutations.push([...nums]);
  }
}

function reusesNumbers(nums: number[]): number[][] {
  function extend(chosen: number[]): number[][] {
    if (chosen.length === nums.length) return [chosen];
    return nums.flatMap((value) => extend([...chosen, value]));
  }
  return extend([]);
}

export default mistakes([
  {
    flaw: 'records the working array instead of a copy, so every permutation ends up empty',
    verdict: 'wrong-answer',
    solution: recordsWithoutCopying,
  },
  {
    flaw: 'swaps a number into place but never swaps it back',
    verdict: 'wrong-answer',
    solution: neverSwapsBack,
  },
  {
    flaw: 'steps to each next greater permutation without sorting first, and so misses some',
    verdict: 'wrong-answer',
    solution: startsUnsorted,
  },
  {
    flaw: 'lets a permutation use the same number more than once',
    verdict: 'wrong-answer',
    solution: reusesNumbers,
  },
]);
