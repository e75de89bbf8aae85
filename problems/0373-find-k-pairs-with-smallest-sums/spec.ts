import { array, int, ints, range, repeated, sorted, spec } from 'interview-kata/spec';

const values = array(int(-1e9, 1e9), { length: [1, 1e5], sorted: true });

function countsOf<T>(items: T[]): Map<T, number> {
  const counts = new Map<T, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return counts;
}

const sumsOf = (pairs: number[][]): number[] => sorted(pairs.map(([u, v]) => u + v));

export default spec({
  entry: 'kSmallestPairs',
  params: { nums1: values, nums2: values, k: int(1, 1e4) },
  returns: array(array(int())),
  rules: {
    'k <= nums1.length * nums2.length': ({ nums1, nums2, k }) => k <= nums1.length * nums2.length,
  },
  check(actual, expected, { nums1, nums2, k }) {
    if (actual.length !== k) return `The number of pairs is ${actual.length}, but k is ${k}.`;
    const [inFirst, inSecond] = [countsOf(nums1), countsOf(nums2)];
    const copies = countsOf(actual.map(String));
    for (const it of actual) {
      const available = (inFirst.get(it[0]) ?? 0) * (inSecond.get(it[1]) ?? 0);
      if (it.length !== 2 || available === 0)
        return `[${it}] is not a value of nums1 followed by a value of nums2.`;
      if (copies.get(String(it))! > available)
        return `[${it}] appears more often than the arrays allow.`;
    }
    const least = sumsOf(expected);
    const wrong = sumsOf(actual).findIndex((sum, i) => sum !== least[i]);
    return wrong === -1 ? undefined : `A pair whose sum is ${least[wrong]} is missing.`;
  },
  slowReferences: ['solution1'],
  edges: {
    'one pair': 'nums1 = [1000000000], nums2 = [-1000000000], k = 1 => [[1000000000,-1000000000]]',
    'every pair': 'nums1 = [1,2], nums2 = [3,5], k = 4 => [[1,3],[2,3],[1,5],[2,5]]',
    'only the first array moves':
      'nums1 = [-1000000000,0,1], nums2 = [0,1000000000], k = 2 => [[-1000000000,0],[0,0]]',
    'equal values make separate pairs':
      'nums1 = [0,0], nums2 = [0,0], k = 3 => [[0,0],[0,0],[0,0]]',
    'two pairs tie for the last place': 'nums1 = [1,2], nums2 = [1,2], k = 2 => [[1,1],[1,2]]',
  },
  random(random, draw) {
    const { nums1, nums2 } = draw();
    return { nums1, nums2, k: random.int(1, Math.min(60, nums1.length * nums2.length)) };
  },
  large: {
    'the longest arrays, with many ties': (random) => ({
      nums1: sorted(ints(1e5, 0, 9, random)),
      nums2: repeated(1e5, 1),
      k: 1e4,
    }),
    'both arrays move': () => ({ nums1: range(1e4, 0, 3), nums2: range(1e4, 0, 5), k: 1e4 }),
    'only the first array moves, through all k values': () => ({
      nums1: range(1e4),
      nums2: range(1e4, 0, 1e5),
      k: 1e4,
    }),
    'the first array has one value': () => ({ nums1: [-1e9], nums2: range(1e4, -1e9), k: 1e4 }),
    'the second array has one value': () => ({ nums1: range(1e4, 1), nums2: [1e9], k: 1e4 }),
    'only the second array moves': () => ({ nums1: range(1e4, 0, 1e5), nums2: range(1e4), k: 1e4 }),
  },
  growth: {
    n: 'k and the length of each array',
    target: 'n log n',
    input: (n) => ({ nums1: range(n, 0, 3), nums2: range(n, 0, 5), k: n }),
  },
});
