import { mistakes } from 'interview-kata/spec';

function skipsTheLastCandidate(nums: number[], target: number): number {
  let low = 0;
  let high = nums.length - 1;
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    if (nums[middle] === target) return middle;
    if (nums[middle] < target) low = middle + 1;
    else high = middle - 1;
  }
  return -1;
}

function returnsTheInsertPosition(nums: number[], target: number): number {
  let low = 0;
  let high = nums.length - 1;
  while (low <= high) {
    const middle = Math.floor((low + high) / 2);
    if (nums[middle] === target) return middle;
    if (nums[middle] < target) low = middle + 1;
    else high = middle - 1;
  }
  return low;
}

function neverRoundsTheMiddle(nums: number[], target: number): number {
  let low = 0;
  let high = nums.length - 1;
  while (low <= high) {
    const middle = (low + high) / 2;
    if (nums[middle] === target) return middle;
    if (nums[middle] < target) low = middle + 1;
    else high = middle - 1;
  }
  return -1;
}

export default mistakes([
  {
    flaw: 'stops when one candidate is left, without looking at it',
    verdict: 'wrong-answer',
    solution: skipsTheLastCandidate,
  },
  {
    flaw: 'returns the place where a missing target would go, instead of -1',
    verdict: 'wrong-answer',
    solution: returnsTheInsertPosition,
  },
  {
    flaw: 'does not round the middle, and so reads an index such as 2.5',
    verdict: 'wrong-answer',
    solution: neverRoundsTheMiddle,
  },
]);
