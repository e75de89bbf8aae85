import { mistakes } from 'interview-kata/spec';

function looksBehindTheReader(nums: number[]): number {
  let kept = 0;
  for (let read = 0; read < nums.length; read++) {
    if (read < 2 || nums[read] !== nums[read - 2]) nums[kept++] = nums[read];
  }
  return kept;
}

function assumesTwoElements(nums: number[]): number {
  let kept = 2;
  for (let read = 2; read < nums.length; read++) {
    if (nums[read] !== nums[kept - 2]) nums[kept++] = nums[read];
  }
  return kept;
}

function neverResetsTheCount(nums: number[]): number {
  let kept = 1;
  let repeats = 0;
  for (let read = 1; read < nums.length; read++) {
    if (nums[read] !== nums[kept - 1] || ++repeats < 2) nums[kept++] = nums[read];
  }
  return kept;
}

function skipsAfterSplice(nums: number[]): number {
  for (let i = 2; i < nums.length; i++) {
    if (nums[i] === nums[i - 2]) nums.splice(i, 1);
  }
  return nums.length;
}

export default mistakes([
  {
    flaw: 'compares with the element two places before the one it reads, which it may have written over',
    verdict: 'wrong-answer',
    solution: looksBehindTheReader,
  },
  {
    flaw: 'returns 2 for an array of one element',
    verdict: 'wrong-answer',
    solution: assumesTwoElements,
  },
  {
    flaw: 'does not reset its count of repeats when a new value starts',
    verdict: 'wrong-answer',
    solution: neverResetsTheCount,
  },
  {
    flaw: 'skips the value that follows each one it removes',
    verdict: 'wrong-answer',
    solution: skipsAfterSplice,
  },
]);
