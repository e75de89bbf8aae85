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
]);
