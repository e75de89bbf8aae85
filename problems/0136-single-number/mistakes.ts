import { mistakes } from 'interview-kata/spec';

function countsInAnArray(nums: number[]): number {
  const counts: number[] = [];
  for (const value of nums) counts[value] = (counts[value] ?? 0) + 1;
  return counts.indexOf(1);
}

function missesLastElement(nums: number[]): number {
  nums.sort((a, b) => a - b);
  for (let index = 0; index + 1 < nums.length; index += 2) {
    if (nums[index] !== nums[index + 1]) return nums[index];
  }
  return nums[0];
}

function rebuildsSixteenBits(nums: number[]): number {
  let single = 0;
  for (let bit = 0; bit < 16; bit++) {
    const ones = nums.filter((value) => (value >> bit) & 1).length;
    single |= (ones % 2) << bit;
  }
  return single;
}

export default mistakes([
  {
    flaw: 'counts in an array indexed by value, where a search never finds a negative one',
    verdict: 'wrong-answer',
    solution: countsInAnArray,
  },
  {
    flaw: 'compares sorted pairs, and misses a single value that sorts last',
    verdict: 'wrong-answer',
    solution: missesLastElement,
  },
  {
    flaw: 'rebuilds only the low 16 bits of the answer, which loses its sign',
    verdict: 'wrong-answer',
    solution: rebuildsSixteenBits,
  },
]);
