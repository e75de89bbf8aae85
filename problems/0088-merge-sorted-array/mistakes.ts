import { mistakes } from 'interview-kata/spec';

function dropsLeftovers(nums1: number[], m: number, nums2: number[], n: number): void {
  let i = m - 1;
  let j = n - 1;
  for (let write = m + n - 1; i >= 0 && j >= 0; write--) {
    if (nums1[i] > nums2[j]) nums1[write] = nums1[i--];
    else nums1[write] = nums2[j--];
  }
}

function sortsAsText(nums1: number[], m: number, nums2: number[], n: number): void {
  nums1.splice(m, n, ...nums2);
  nums1.sort();
}

function dropsZeros(nums1: number[], m: number, nums2: number[], n: number): void {
  const values = [...nums1.filter((value) => value !== 0), ...nums2].sort((a, b) => a - b);
  nums1.splice(0, m + n, ...values);
}

export default mistakes([
  {
    flaw: 'stops when the values of nums1 run out, and leaves the rest of nums2 uncopied',
    verdict: 'wrong-answer',
    solution: dropsLeftovers,
  },
  {
    flaw: 'sorts with no comparator, and so orders the numbers as text',
    verdict: 'wrong-answer',
    solution: sortsAsText,
  },
  {
    flaw: 'treats every 0 in nums1 as free room, even among the first m values',
    verdict: 'wrong-answer',
    solution: dropsZeros,
  },
]);
