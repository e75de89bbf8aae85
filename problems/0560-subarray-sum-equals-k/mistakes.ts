import { mistakes } from 'interview-kata/spec';

function slidesAWindow(nums: number[], k: number): number {
  let matches = 0;
  for (let start = 0, end = 0, sum = 0; end < nums.length; end++) {
    sum += nums[end];
    while (sum > k && start < end) sum -= nums[start++];
    if (sum === k) matches++;
  }
  return matches;
}

function countsEachPrefixOnce(nums: number[], k: number): number {
  const prefixes = new Set([0]);
  let prefix = 0;
  let matches = 0;
  for (const value of nums) {
    prefix += value;
    if (prefixes.has(prefix - k)) matches++;
    prefixes.add(prefix);
  }
  return matches;
}

function storesBeforeLooking(nums: number[], k: number): number {
  const prefixCounts = new Map([[0, 1]]);
  let prefix = 0;
  let matches = 0;
  for (const value of nums) {
    prefix += value;
    prefixCounts.set(prefix, (prefixCounts.get(prefix) ?? 0) + 1);
    matches += prefixCounts.get(prefix - k) ?? 0;
  }
  return matches;
}

function forgetsEmptyPrefix(nums: number[], k: number): number {
  const prefixCounts = new Map<number, number>();
  let prefix = 0;
  let matches = 0;
  for (const value of nums) {
    prefix += value;
    matches += prefixCounts.get(prefix - k) ?? 0;
    prefixCounts.set(prefix, (prefixCounts.get(prefix) ?? 0) + 1);
  }
  return matches;
}

export default mistakes([
  {
    flaw: 'slides a window, which works only when every value is positive',
    verdict: 'wrong-answer',
    solution: slidesAWindow,
  },
  {
    flaw: 'remembers whether a prefix sum has occurred, but not how often',
    verdict: 'wrong-answer',
    solution: countsEachPrefixOnce,
  },
  {
    flaw: 'stores a prefix sum before the lookup, and so counts empty subarrays when k is 0',
    verdict: 'wrong-answer',
    solution: storesBeforeLooking,
  },
  {
    flaw: 'leaves out the empty prefix, and so misses the subarrays that start at index 0',
    verdict: 'wrong-answer',
    solution: forgetsEmptyPrefix,
  },
]);
