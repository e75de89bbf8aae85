import { mistakes } from 'interview-kata/spec';

function middleOf(values: number[]): number {
  return (values[Math.ceil(values.length / 2) - 1] + values[Math.floor(values.length / 2)]) / 2;
}

function sortsAsText(nums1: number[], nums2: number[]): number {
  return middleOf([...nums1, ...nums2].sort());
}

function averagesTheMedians(nums1: number[], nums2: number[]): number {
  if (nums1.length === 0) return middleOf(nums2);
  if (nums2.length === 0) return middleOf(nums1);
  return (middleOf(nums1) + middleOf(nums2)) / 2;
}

function dropsRepeats(nums1: number[], nums2: number[]): number {
  return middleOf([...new Set([...nums1, ...nums2])].sort((a, b) => a - b));
}

function zeroEndsTheArray(nums1: number[], nums2: number[]): number {
  const merged: number[] = [];
  let next1 = 0;
  let next2 = 0;
  while (merged.length < nums1.length + nums2.length) {
    const firstIsSmaller = (nums1[next1] || Infinity) < (nums2[next2] || Infinity);
    merged.push(firstIsSmaller ? nums1[next1++] : nums2[next2++]);
  }
  return middleOf(merged);
}

function checksHalfOfTheSplit(nums1: number[], nums2: number[]): number {
  if (nums1.length > nums2.length) return checksHalfOfTheSplit(nums2, nums1);
  const total = nums1.length + nums2.length;
  let low = 0;
  let high = nums1.length;
  for (;;) {
    const cut1 = Math.ceil((low + high) / 2);
    const cut2 = Math.floor(total / 2) - cut1;
    const [left1, right1] = [nums1[cut1 - 1] ?? -Infinity, nums1[cut1] ?? Infinity];
    const [left2, right2] = [nums2[cut2 - 1] ?? -Infinity, nums2[cut2] ?? Infinity];
    if (left1 <= right2) {
      const upper = Math.min(right1, right2);
      return total % 2 === 1 ? upper : (Math.max(left1, left2) + upper) / 2;
    }
    if (left2 > right1) low = cut1 + 1;
    else high = cut1 - 1;
  }
}

export default mistakes([
  {
    flaw: 'sorts with no comparator, and so orders the numbers as text',
    verdict: 'wrong-answer',
    solution: sortsAsText,
  },
  {
    flaw: "takes the mean of the two arrays' own medians",
    verdict: 'wrong-answer',
    solution: averagesTheMedians,
  },
  {
    flaw: 'drops repeated values when it merges the arrays',
    verdict: 'wrong-answer',
    solution: dropsRepeats,
  },
  {
    flaw: 'tests whether a value is truthy, and so treats a 0 as the end of its array',
    verdict: 'wrong-answer',
    solution: zeroEndsTheArray,
  },
  {
    flaw: 'accepts a split of the arrays while a value on its left is still greater than one on its right',
    verdict: 'wrong-answer',
    solution: checksHalfOfTheSplit,
  },
]);
