import { mistakes } from 'interview-kata/spec';

function pairsWithItself(nums: number[], target: number): number[] {
  const indexByValue = new Map(nums.map((value, index) => [value, index]));
  for (const [index, value] of nums.entries()) {
    const partner = indexByValue.get(target - value);
    if (partner !== undefined) return [index, partner];
  }
  return [];
}

function zeroIsFalsy(nums: number[], target: number): number[] {
  const indexByValue = new Map<number, number>();
  for (const [index, value] of nums.entries()) {
    const partner = indexByValue.get(target - value);
    if (partner) return [partner, index];
    indexByValue.set(value, index);
  }
  return [];
}

function skipsLargeValues(nums: number[], target: number): number[] {
  const indexByValue = new Map<number, number>();
  for (const [index, value] of nums.entries()) {
    if (value > target) continue;
    const partner = indexByValue.get(target - value);
    if (partner !== undefined) return [partner, index];
    indexByValue.set(value, index);
  }
  return [];
}

function sortedIndices(nums: number[], target: number): number[] {
  nums.sort((a, b) => a - b);
  let left = 0;
  let right = nums.length - 1;
  while (nums[left] + nums[right] !== target) {
    if (nums[left] + nums[right] < target) left++;
    else right--;
  }
  return [left, right];
}

function returnsValues(nums: number[], target: number): number[] {
  const seen = new Set<number>();
  for (const value of nums) {
    if (seen.has(target - value)) return [target - value, value];
    seen.add(value);
  }
  return [];
}

function neighboursOnly(nums: number[], target: number): number[] {
  for (let index = 1; index < nums.length; index++) {
    if (nums[index - 1] + nums[index] === target) return [index - 1, index];
  }
  return [];
}

function findsOneIndexTwice(nums: number[], target: number): number[] {
  return returnsValues(nums, target).map((value) => nums.indexOf(value));
}

function closesInUnsorted(nums: number[], target: number): number[] {
  let left = 0;
  let right = nums.length - 1;
  while (left < right) {
    const sum = nums[left] + nums[right];
    if (sum === target) return [left, right];
    if (sum < target) left++;
    else right--;
  }
  return [];
}

export default mistakes([
  { flaw: 'lets an element pair with itself', verdict: 'wrong-answer', solution: pairsWithItself },
  {
    flaw: 'tests the stored index for truth, and so misses a partner at index 0',
    verdict: 'wrong-answer',
    solution: zeroIsFalsy,
  },
  {
    flaw: 'skips values above the target, though a negative partner can make up for them',
    verdict: 'wrong-answer',
    solution: skipsLargeValues,
  },
  {
    flaw: 'sorts the array and returns positions in the sorted order, not the original one',
    verdict: 'wrong-answer',
    solution: sortedIndices,
  },
  {
    flaw: 'returns the two values instead of their indices',
    verdict: 'wrong-answer',
    solution: returnsValues,
  },
  {
    flaw: 'tries only pairs that stand next to each other',
    verdict: 'wrong-answer',
    solution: neighboursOnly,
  },
  {
    flaw: 'gives the same index twice when the two values are equal',
    verdict: 'wrong-answer',
    solution: findsOneIndexTwice,
  },
  {
    flaw: 'moves two pointers inwards by the size of their sum, which works only on a sorted array',
    verdict: 'wrong-answer',
    solution: closesInUnsorted,
  },
]);
