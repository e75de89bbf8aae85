import {
  array,
  float,
  int,
  ints,
  range,
  repeated,
  sorted,
  spec,
  within,
} from 'interview-kata/spec';

const sortedValues = array(int(-1e6, 1e6), { length: [0, 1000], sorted: true });

export default spec({
  entry: 'findMedianSortedArrays',
  params: { nums1: sortedValues, nums2: sortedValues },
  rules: { 'the arrays are not both empty': ({ nums1, nums2 }) => nums1.length + nums2.length > 0 },
  returns: float(),
  check: within(1e-5),
  edges: {
    'the first array is empty': 'nums1 = [], nums2 = [4] => 4',
    'the second array is empty': 'nums1 = [2,3], nums2 = [] => 2.5',
    'the longer array comes first': 'nums1 = [1,2,3,4,5], nums2 = [9] => 3.5',
    'zero is a value like any other': 'nums1 = [0,0], nums2 = [1] => 0',
    'repeats count': 'nums1 = [1,1,1], nums2 = [1,2,3] => 1',
    '9 sorts before 10': 'nums1 = [9,10], nums2 = [11] => 10',
    'a negative half is not rounded': 'nums1 = [-3], nums2 = [-2] => -2.5',
    'the least values': { input: { nums1: [-1e6], nums2: [-1e6] }, output: -1e6 },
    'the greatest values': { input: { nums1: [1e6], nums2: [999_999, 1e6] }, output: 1e6 },
  },
  random(random, draw) {
    const { nums1, nums2 } = draw();
    if (random.chance(0.75)) return { nums1, nums2 };
    // Arrays that do not overlap push the cut to one end of the shorter one.
    const all = sorted([...nums1, ...nums2]);
    const [first, second] = random.shuffle([all.slice(0, nums1.length), all.slice(nums1.length)]);
    return { nums1: first, nums2: second };
  },
  large: {
    'two full arrays interleave': (random) => ({
      nums1: sorted(ints(1000, -1e6, 1e6, random)),
      nums2: sorted(ints(1000, -1e6, 1e6, random)),
    }),
    'the first array lies above the second': () => ({
      nums1: range(999, 5000),
      nums2: range(1000),
    }),
    'one value against a thousand': () => ({ nums1: range(1000, 0, 2), nums2: [999] }),
    'every value ties': () => ({ nums1: repeated(1000, -7), nums2: repeated(1000, -7) }),
  },
  growth: {
    n: 'nums1.length + nums2.length',
    target: 'log n',
    // The cut falls two thirds of the way along nums1, where halving never lands early.
    input: (n) => ({ nums1: range(Math.ceil(n / 2), 0, 2), nums2: range(Math.floor(n / 2), 1, 4) }),
  },
});
