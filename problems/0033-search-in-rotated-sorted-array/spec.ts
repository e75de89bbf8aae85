import {
  array,
  int,
  isRotatedAscending,
  range,
  rotated,
  sorted,
  spec,
  targetFor,
} from 'interview-kata/spec';

export default spec({
  entry: 'search',
  params: {
    nums: array(int(-1e4, 1e4), { length: [1, 5000], unique: true }),
    target: int(-1e4, 1e4),
  },
  rules: { 'nums is a rotation of an increasing array': ({ nums }) => isRotatedAscending(nums) },
  returns: int(),
  edges: {
    'one value, and it is the target': 'nums = [5], target = 5 => 0',
    'two values and no rotation': 'nums = [11,33], target = 33 => 1',
    'two values, rotated': 'nums = [3,1], target = 1 => 1',
    'the target opens the sorted half': 'nums = [4,5,6,1,2], target = 4 => 0',
    'the target closes the sorted half': 'nums = [5,1,3], target = 3 => 2',
    'a large target left of a small middle': 'nums = [7,8,1,2,3], target = 8 => 1',
    'the least value': { input: { nums: [0, 1e4, -1e4], target: -1e4 }, output: 2 },
    'the greatest value': { input: { nums: [1e4, -1e4, 0], target: 1e4 }, output: 0 },
  },
  random(random, draw) {
    const values = sorted(draw().nums);
    const nums = rotated(values, random.int(0, values.length - 1));
    return { nums, target: targetFor(nums, -1e4, 1e4, random) };
  },
  large: {
    'the target is just past the drop': () => ({
      nums: rotated(range(5000, -1e4, 4), 1667),
      target: -1e4,
    }),
    'the last value of an unrotated array': () => ({ nums: range(5000), target: 4999 }),
    'the target falls in a gap': () => ({ nums: rotated(range(5000, -5000, 2), 1), target: 77 }),
  },
  growth: {
    n: 'nums.length',
    target: 'log n',
    input: (n) => ({ nums: rotated(range(n, 0, 2), Math.floor(n / 3)), target: 1 }),
  },
});
