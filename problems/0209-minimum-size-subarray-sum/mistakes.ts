import { mistakes } from 'interview-kata/spec';

function wantsExactSum(target: number, nums: number[]): number {
  let shortest = Infinity;
  let sum = 0;
  let left = 0;
  for (let right = 0; right < nums.length; right++) {
    sum += nums[right];
    while (sum >= target) {
      if (sum === target) shortest = Math.min(shortest, right - left + 1);
      sum -= nums[left++];
    }
  }
  return shortest === Infinity ? 0 : shortest;
}

function shrinksOnce(target: number, nums: number[]): number {
  let shortest = Infinity;
  let sum = 0;
  let left = 0;
  for (let right = 0; right < nums.length; right++) {
    sum += nums[right];
    if (sum >= target) {
      shortest = Math.min(shortest, right - left + 1);
      sum -= nums[left++];
    }
  }
  return shortest === Infinity ? 0 : shortest;
}

function missesWholeArray(target: number, nums: number[]): number {
  let shortest = nums.length;
  let sum = 0;
  let left = 0;
  for (let right = 0; right < nums.length; right++) {
    sum += nums[right];
    while (sum >= target) {
      shortest = Math.min(shortest, right - left + 1);
      sum -= nums[left++];
    }
  }
  return shortest === nums.length ? 0 : shortest;
}

export default mistakes([
  {
    flaw: 'counts only subarrays whose sum is exactly the target',
    verdict: 'wrong-answer',
    solution: wantsExactSum,
  },
  {
    flaw: 'drops at most one value from the left for each value that it adds',
    verdict: 'wrong-answer',
    solution: shrinksOnce,
  },
  {
    flaw: 'returns 0 when the whole array is needed',
    verdict: 'wrong-answer',
    solution: missesWholeArray,
  },
]);
