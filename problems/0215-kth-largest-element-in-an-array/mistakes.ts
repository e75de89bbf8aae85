import { mistakes } from 'interview-kata/spec';

function sortsAsText(nums: number[], k: number): number {
  return nums.sort()[nums.length - k];
}

function dropsRepeats(nums: number[], k: number): number {
  return [...new Set(nums)].sort((a, b) => b - a)[k - 1];
}

function kthSmallest(nums: number[], k: number): number {
  return nums.sort((a, b) => a - b)[k - 1];
}

function countsWithoutOffset(nums: number[], k: number): number {
  const counts = new Uint32Array(10_001);
  for (const value of nums) counts[value]++;
  for (let value = counts.length - 1; value >= 0; value--) {
    k -= counts[value];
    if (k <= 0) return value;
  }
  return -1;
}

export default mistakes([
  {
    flaw: 'sorts with no comparator, and so orders the numbers as text',
    verdict: 'wrong-answer',
    solution: sortsAsText,
  },
  {
    flaw: 'counts equal values only once, and so finds the k-th distinct value',
    verdict: 'wrong-answer',
    solution: dropsRepeats,
  },
  {
    flaw: 'counts from the smallest value, not from the largest',
    verdict: 'wrong-answer',
    solution: kthSmallest,
  },
  {
    flaw: 'uses each value as an index into an array of counts, and so loses the negative ones',
    verdict: 'wrong-answer',
    solution: countsWithoutOffset,
  },
]);
