import { array, int, isRotatedAscending, range, rotated, spec } from 'interview-kata/spec';

export default spec({
  entry: 'findMin',
  params: { nums: array(int(-5000, 5000), { length: [1, 5000], unique: true }) },
  rules: { 'nums is a rotation of an increasing array': ({ nums }) => isRotatedAscending(nums) },
  returns: int(),
  edges: {
    'one value, the greatest allowed': 'nums = [5000] => 5000',
    'two values and no rotation': 'nums = [11,33] => 11',
    'two values, rotated': 'nums = [2,1] => 1',
    'the minimum is in the middle': 'nums = [3,1,2] => 1',
    'the minimum comes last': 'nums = [0,3,4,-5000] => -5000',
    'the minimum comes second': 'nums = [5,1,2,3,4] => 1',
    '9 sorts before 10': 'nums = [10,11,9] => 9',
  },
  large: {
    'the drop is in the interior': () => ({ nums: rotated(range(5000, -5000, 2), 1667) }),
    'the drop comes last': () => ({ nums: rotated(range(5000, 1), 1) }),
    'there is no drop': () => ({ nums: range(5000, -2500) }),
  },
  growth: {
    n: 'nums.length',
    target: 'log n',
    input: (n) => ({ nums: rotated(range(n), Math.floor(n / 3)) }),
  },
});
