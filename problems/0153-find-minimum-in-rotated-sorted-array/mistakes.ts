import { mistakes } from 'interview-kata/spec';

function discardsTheMiddle(nums: number[]): number {
  let low = 0;
  let high = nums.length - 1;
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    if (nums[middle] > nums[high]) low = middle + 1;
    else high = middle - 1;
  }
  return nums[low];
}

function comparesWithTheLeftEnd(nums: number[]): number {
  let low = 0;
  let high = nums.length - 1;
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    if (nums[middle] >= nums[low]) low = middle + 1;
    else high = middle;
  }
  return nums[low];
}

function sortsAsText(nums: number[]): number {
  return nums.sort()[0];
}

function neverReadsTheLast(nums: number[]): number {
  let least = nums[0];
  let low = 0;
  let high = nums.length - 1;
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    least = Math.min(least, nums[middle]);
    if (nums[middle] > nums[high]) low = middle + 1;
    else high = middle;
  }
  return least;
}

function dropsASortedHalf(nums: number[]): number {
  let least = nums[0];
  let low = 0;
  let high = nums.length - 1;
  while (low <= high) {
    const middle = Math.floor((low + high) / 2);
    least = Math.min(least, nums[middle]);
    if (nums[middle] >= nums[low]) low = middle + 1;
    else high = middle - 1;
  }
  return least;
}

export default mistakes([
  {
    flaw: 'drops the middle value when it goes left, though that may be the minimum',
    verdict: 'wrong-answer',
    solution: discardsTheMiddle,
  },
  {
    flaw: 'goes right whenever the left half is sorted, even when the whole range is',
    verdict: 'wrong-answer',
    solution: comparesWithTheLeftEnd,
  },
  {
    flaw: 'sorts with no comparator, and so orders the numbers as text',
    verdict: 'wrong-answer',
    solution: sortsAsText,
  },
  {
    flaw: 'misses the minimum when it is the last value',
    verdict: 'wrong-answer',
    solution: neverReadsTheLast,
  },
  {
    flaw: 'drops a sorted left half, though its first value may be the minimum',
    verdict: 'wrong-answer',
    solution: dropsASortedHalf,
  },
]);
