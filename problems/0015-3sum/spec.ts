import { anyOrder, array, int, ints, range, repeated, spec } from 'interview-kata/spec';

export default spec({
  entry: 'threeSum',
  params: { nums: array(int(-1e5, 1e5), { length: [3, 3000] }) },
  returns: array(array(int())),
  check: anyOrder('both'),
  examples: [
    {
      input: { nums: [-1, 0, 1, 2, -1, -4] },
      output: [
        [-1, -1, 2],
        [-1, 0, 1],
      ],
    },
    { input: { nums: [0, 1, 1] }, output: [] },
    { input: { nums: [0, 0, 0] }, output: [[0, 0, 0]] },
  ],
  edges: {
    'four zeros make one triplet': { input: { nums: [0, 0, 0, 0] }, output: [[0, 0, 0]] },
    'two zeros make none': { input: { nums: [0, 0, 1] }, output: [] },
    'a position cannot be used twice': { input: { nums: [-2, 1, 5] }, output: [] },
    'the second and third values repeat': {
      input: { nums: [-2, 0, 0, 2, 2] },
      output: [[-2, 0, 2]],
    },
    'one value starts two triplets': {
      input: { nums: [-2, 0, 1, 1, 2] },
      output: [
        [-2, 0, 2],
        [-2, 1, 1],
      ],
    },
    '9 sorts before 10': {
      input: { nums: [10, 9, -12, 2, 3] },
      output: [
        [-12, 2, 10],
        [-12, 3, 9],
      ],
    },
    'two values packed into one number can collide': {
      input: { nums: [-1e5, -99_999, 0, 100, 1000, 1e4, 90_000, 99_000, 99_900, 99_999] },
      output: [
        [-1e5, 100, 99_900],
        [-1e5, 1000, 99_000],
        [-1e5, 1e4, 90_000],
        [-99_999, 0, 99_999],
      ],
    },
    'the least and the greatest value': {
      input: { nums: [1e5, -1e5, 5e4, 0, 5e4] },
      output: [
        [-1e5, 0, 1e5],
        [-1e5, 5e4, 5e4],
      ],
    },
  },
  random(random, draw) {
    const { nums } = draw();
    const planted = random.array(random.int(0, 2), () => {
      const nearMiss = random.pick([0, 0, 0, 1, -1]);
      return nearMiss - random.pick(nums) - random.pick(nums);
    });
    return { nums: random.shuffle([...nums, ...planted.filter((it) => Math.abs(it) <= 1e5)]) };
  },
  large: {
    'thousands of triplets': (random) => ({ nums: ints(3000, -1e5, 1e5, random) }),
    'odd values, so no triplet': (random) => ({ nums: random.shuffle(range(3000, -3999, 2)) }),
    'one triplet, found at a great many positions': () => ({ nums: repeated(1500, 0) }),
  },
  growth: {
    n: 'nums.length',
    target: 'n^2',
    sizes: [16, 4096],
    input: (n, random) => ({ nums: random.shuffle(range(n, 1 - 2 * Math.ceil(n / 2), 2)) }),
  },
  slowReferences: ['solution1'],
});
