import { array, inPlace, int, ints, range, sorted, spec } from 'interview-kata/spec';

export default spec({
  entry: 'nextPermutation',
  params: { nums: array(int(0, 100), { length: [1, 100] }) },
  returns: inPlace('nums', array(int())),
  edges: {
    'one value has one ordering': 'nums = [0] => [0]',
    'the tail must start over': 'nums = [1,3,2] => [2,1,3]',
    'the replacement is not the last value': 'nums = [2,3,1] => [3,1,2]',
    'an equal value is no replacement': 'nums = [1,5,1] => [5,1,1]',
    'the last ordering has a tie': 'nums = [5,1,1] => [1,1,5]',
    'the replacement has a copy': 'nums = [1,3,2,2] => [2,1,2,3]',
    'zero is the value that grows': 'nums = [0,100,0] => [100,0,0]',
    '9 sorts before 10': 'nums = [9,11,10] => [10,9,11]',
  },
  large: {
    'the last ordering': () => ({ nums: range(100, 100, -1) }),
    'the first value must grow': (random) => ({
      nums: [50, ...sorted(ints(99, 0, 100, random)).reverse()],
    }),
    'somewhere in the middle of the list': (random) => ({ nums: random.shuffle(range(100)) }),
  },
  growth: {
    n: 'nums.length',
    target: 'n',
    input: (n) => ({ nums: [Math.floor(n / 2), ...range(n - 1, n, -1)] }),
  },
  restrictions: { space: '1' },
});
