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

function losesTheOffset(nums: number[], target: number): number {
  function searchIn(part: number[], offset: number): number {
    const middle = Math.floor(part.length / 2);
    if (part[middle] === target) return offset + middle;
    if (part.length === 1) return -1;
    if (part[middle] < target) return searchIn(part.slice(middle), offset + middle);
    return searchIn(part.slice(0, middle), 0);
  }
  return searchIn(nums, 0);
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
  {
    flaw: 'forgets where its part of the array starts when it goes into a left half',
    verdict: 'wrong-answer',
    solution: losesTheOffset,
  },
]);
