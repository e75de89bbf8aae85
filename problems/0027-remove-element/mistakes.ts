import { mistakes } from 'interview-kata/spec';

function onlyCounts(nums: number[], val: number): number {
  return nums.filter((value) => value !== val).length;
}

function skipsAfterSplice(nums: number[], val: number): number {
  for (let i = 0; i < nums.length; i++) {
    if (nums[i] === val) nums.splice(i, 1);
  }
  return nums.length;
}

function trustsTheLastElement(nums: number[], val: number): number {
  let length = nums.length;
  for (let i = 0; i < length; i++) {
    if (nums[i] === val) nums[i] = nums[--length];
  }
  return length;
}

function stopsBeforeThePointersMeet(nums: number[], val: number): number {
  let left = 0;
  let right = nums.length - 1;
  while (left < right) {
    if (nums[left] === val) nums[left] = nums[right--];
    else left++;
  }
  return right + 1;
}

export default mistakes([
  {
    flaw: 'counts the elements that stay, but leaves the array that it was given unchanged',
    verdict: 'wrong-answer',
    solution: onlyCounts,
  },
  {
    flaw: 'skips the element that follows each one it removes',
    verdict: 'wrong-answer',
    solution: skipsAfterSplice,
  },
  {
    flaw: 'fills a gap with the last element, and does not check whether that element equals val too',
    verdict: 'wrong-answer',
    solution: trustsTheLastElement,
  },
  {
    flaw: 'never checks the element at which its two pointers meet',
    verdict: 'wrong-answer',
    solution: stopsBeforeThePointersMeet,
  },
]);
