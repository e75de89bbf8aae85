import { mistakes } from 'interview-kata/spec';

function swap(nums: number[], a: number, b: number): void {
  [nums[a], nums[b]] = [nums[b], nums[a]];
}

function skipsSwappedValue(nums: number[]): void {
  for (let low = 0, current = 0, high = nums.length - 1; current <= high; current++) {
    if (nums[current] === 0) swap(nums, current, low++);
    else if (nums[current] === 2) swap(nums, current, high--);
  }
}

function stopsOneShort(nums: number[]): void {
  for (let low = 0, current = 0, high = nums.length - 1; current < high;) {
    if (nums[current] === 0) swap(nums, current++, low++);
    else if (nums[current] === 2) swap(nums, current, high--);
    else current++;
  }
}

function usesBuiltInSort(nums: number[]): void {
  nums.sort((a, b) => a - b);
}

export default mistakes([
  {
    flaw: 'moves on after swapping a 2 to the back, without looking at the value that came from there',
    verdict: 'wrong-answer',
    solution: skipsSwappedValue,
  },
  {
    flaw: 'stops when the two pointers meet, and never looks at the value under them',
    verdict: 'wrong-answer',
    solution: stopsOneShort,
  },
  { flaw: 'calls the built-in sort', verdict: 'wrong-answer', solution: usesBuiltInSort },
]);
