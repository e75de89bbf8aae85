import { anyOrder, array, int, ints, range, repeated, spec } from 'interview-kata/spec';

export default spec({
  entry: 'threeSum',
  params: { nums: array(int(-1e5, 1e5), { length: [3, 3000] }) },
  returns: array(array(int())),
  check: anyOrder('both'),
  edges: {
    'four zeros make one triplet': 'nums = [0,0,0,0] => [[0,0,0]]',
    'two zeros make none': 'nums = [0,0,1] => []',
    'a position cannot be used twice': 'nums = [-2,1,5] => []',
    'the second and third values repeat': 'nums = [-2,0,0,2,2] => [[-2,0,2]]',
    'one value starts two triplets': 'nums = [-2,0,1,1,2] => [[-2,0,2],[-2,1,1]]',
    '9 sorts before 10': 'nums = [10,9,-12,2,3] => [[-12,2,10],[-12,3,9]]',
    'two values packed into one number can collide':
      'nums = [-100000,-99999,0,100,1000,10000,90000,99000,99900,99999] => [[-100000,100,99900],[-100000,1000,99000],[-100000,10000,90000],[-99999,0,99999]]',
    'the least and the greatest value':
      'nums = [100000,-100000,50000,0,50000] => [[-100000,0,100000],[-100000,50000,50000]]',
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
