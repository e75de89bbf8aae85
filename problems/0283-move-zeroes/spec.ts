import {
  array,
  inPlace,
  int,
  INT32_MAX,
  INT32_MIN,
  range,
  repeated,
  spec,
} from 'interview-kata/spec';

function zerosFirst(length: number): { nums: number[] } {
  const zeros = Math.floor(length / 2);
  return { nums: [...repeated(zeros, 0), ...range(length - zeros, length, -1)] };
}

export default spec({
  entry: 'moveZeroes',
  params: { nums: array(int(INT32_MIN, INT32_MAX), { length: [1, 1e4] }) },
  returns: inPlace('nums', array(int())),
  edges: {
    'two zeros in a row': 'nums = [0,0,1] => [1,0,0]',
    'no zero, so nothing moves': 'nums = [2,1] => [2,1]',
    'only zeros': 'nums = [0,0,0] => [0,0,0]',
    'the zeros are already last': 'nums = [4,0,0] => [4,0,0]',
    'the other values are not sorted': 'nums = [3,0,1,2,1] => [3,1,2,1,0]',
    'negative values are kept':
      'nums = [0,-2147483648,-1,2147483647] => [-2147483648,-1,2147483647,0]',
  },
  large: {
    'every zero has far to go': () => zerosFirst(1e4),
    'zeros are scattered': (random) => ({ nums: random.shuffle(zerosFirst(1e4).nums) }),
  },
  growth: { n: 'nums.length', target: 'n', input: zerosFirst },
  restrictions: { space: '1' },
});
