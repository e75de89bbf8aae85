import { mistakes } from 'interview-kata/spec';

function pivotOf(nums: number[]): number {
  return nums.findLastIndex((value, index) => value < nums[index + 1]);
}

function raise(nums: number[], pivot: number, replaces: (value: number) => boolean): void {
  if (pivot < 0) return;
  const successor = nums.findLastIndex(replaces);
  [nums[pivot], nums[successor]] = [nums[successor], nums[pivot]];
}

function leavesTailFalling(nums: number[]): void {
  const pivot = pivotOf(nums);
  if (pivot < 0) nums.reverse();
  raise(nums, pivot, (value) => value > nums[pivot]);
}

function swapsWithEqualValue(nums: number[]): void {
  const pivot = pivotOf(nums);
  raise(nums, pivot, (value) => value >= nums[pivot]);
  nums.push(...nums.splice(pivot + 1).reverse());
}

function swapsWithNeighbour(nums: number[]): void {
  const pivot = pivotOf(nums);
  if (pivot >= 0) [nums[pivot], nums[pivot + 1]] = [nums[pivot + 1], nums[pivot]];
  nums.push(...nums.splice(pivot + 1).sort((a, b) => a - b));
}

function sortsTailAsText(nums: number[]): void {
  const pivot = pivotOf(nums);
  raise(nums, pivot, (value) => value > nums[pivot]);
  nums.push(...nums.splice(pivot + 1).sort());
}

export default mistakes([
  {
    flaw: 'makes the right swap, but leaves the values after it in falling order',
    verdict: 'wrong-answer',
    solution: leavesTailFalling,
  },
  {
    flaw: 'swaps with an equal value, where a strictly larger one is needed',
    verdict: 'wrong-answer',
    solution: swapsWithEqualValue,
  },
  {
    flaw: 'swaps with the neighbouring value, and not with the smallest larger one to the right',
    verdict: 'wrong-answer',
    solution: swapsWithNeighbour,
  },
  {
    flaw: 'sorts the tail with no comparator, which puts 10 before 9',
    verdict: 'wrong-answer',
    solution: sortsTailAsText,
  },
]);
