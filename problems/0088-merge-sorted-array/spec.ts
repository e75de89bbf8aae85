import {
  array,
  inPlace,
  int,
  isSorted,
  range,
  repeated,
  sorted,
  spec,
  withoutRuns,
} from 'interview-kata/spec';

type Input = { nums1: number[]; m: number; nums2: number[]; n: number };

function inputOf(first: number[], nums2: number[]): Input {
  return {
    nums1: [...first, ...repeated(nums2.length, 0)],
    m: first.length,
    nums2,
    n: nums2.length,
  };
}

export default spec({
  entry: 'merge',
  params: {
    nums1: array(int(-1e9, 1e9), { length: [1, 200] }),
    m: int(0, 200),
    nums2: array(int(-1e9, 1e9), { length: [0, 200], sorted: true }),
    n: int(0, 200),
  },
  rules: {
    'nums1.length == m + n': ({ nums1, m, n }) => nums1.length === m + n,
    'nums2.length == n': ({ nums2, n }) => nums2.length === n,
    'the first m elements of nums1 are sorted': ({ nums1, m }) => isSorted(nums1.slice(0, m)),
    'the last n elements of nums1 are 0': ({ nums1, m }) => nums1.slice(m).every((it) => it === 0),
  },
  returns: inPlace('nums1', array(int())),
  edges: {
    'nums2 has the smaller values': { input: inputOf([4, 5], [1, 2]), output: [1, 2, 4, 5] },
    'zero is also a value': { input: inputOf([-1, 0], [0, 1]), output: [-1, 0, 0, 1] },
    '9 sorts before 10': { input: inputOf([10], [9]), output: [9, 10] },
    'only negative values': { input: inputOf([-2], [-3, -1]), output: [-3, -2, -1] },
    'the extreme values': {
      input: inputOf([-1e9, 1e9], [-1e9, 1e9]),
      output: [-1e9, -1e9, 1e9, 1e9],
    },
  },
  random(random) {
    const values = (): number[] =>
      sorted(random.array(random.length(0, 100), () => random.value(-1e9, 1e9)));
    return inputOf(values(), values());
  },
  *shrink({ nums1, m, nums2 }) {
    const first = nums1.slice(0, m);
    for (const kept of withoutRuns(first)) yield inputOf(kept, nums2);
    for (const kept of withoutRuns(nums2)) yield inputOf(first, kept);
  },
  large: {
    'the two alternate': () => inputOf(range(100, 0, 2), range(100, 1, 2)),
    'everything is in nums1': () => inputOf(range(200), []),
    'everything is in nums2': () => inputOf([], range(200, -100)),
  },
  growth: {
    n: 'm + n',
    target: 'n',
    input: (n) => inputOf(range(n >> 1, 0, 2), range(n >> 1, 1, 2)),
  },
});
