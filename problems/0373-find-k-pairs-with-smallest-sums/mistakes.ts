import { mistakes } from 'interview-kata/spec';

function takesRowByRow(nums1: number[], nums2: number[], k: number): number[][] {
  const pairs = nums1.flatMap((u) => nums2.map((v) => [u, v]));
  return pairs.slice(0, k);
}

function reachesAPairTwice(nums1: number[], nums2: number[], k: number): number[][] {
  const heap = new MinPriorityQueue<number[]>(([i, j]) => nums1[i] + nums2[j]);
  heap.enqueue([0, 0]);

  const pairs: number[][] = [];
  while (pairs.length < k) {
    const [i, j] = heap.dequeue()!;
    pairs.push([nums1[i], nums2[j]]);
    if (j + 1 < nums2.length) heap.enqueue([i, j + 1]);
    if (i + 1 < nums1.length) heap.enqueue([i + 1, j]);
  }
  return pairs;
}

function dropsRepeatedValues(nums1: number[], nums2: number[], k: number): number[][] {
  const pairs = [...new Set(nums1)].flatMap((u) => [...new Set(nums2)].map((v) => [u, v]));
  pairs.sort((a, b) => a[0] + a[1] - (b[0] + b[1]));
  return pairs.slice(0, k);
}

export default mistakes([
  {
    flaw: 'takes all the pairs of one value of nums1 before any of the next',
    verdict: 'wrong-answer',
    solution: takesRowByRow,
  },
  {
    flaw: 'returns the same two positions more than once',
    verdict: 'wrong-answer',
    solution: reachesAPairTwice,
  },
  {
    flaw: 'counts equal values at different positions only once',
    verdict: 'wrong-answer',
    solution: dropsRepeatedValues,
  },
]);
