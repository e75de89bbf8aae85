import { array, int, ints, repeated, spec } from 'interview-kata/spec';

export default spec({
  entry: 'plusOne',
  params: { digits: array(int(0, 9), { length: [1, 100] }) },
  rules: { 'there is no leading zero': ({ digits }) => digits.length === 1 || digits[0] !== 0 },
  returns: array(int()),
  edges: {
    zero: 'digits = [0] => [1]',
    'an 8 becomes a 9 with no carry': 'digits = [1,8] => [1,9]',
    'the carry stops at the first digit': 'digits = [8,9,9] => [9,0,0]',
    'the carry stops before another 9': 'digits = [9,0,9] => [9,1,0]',
    'nines that are not at the end stay': 'digits = [9,9,1] => [9,9,2]',
    'only nines': 'digits = [9,9,9] => [1,0,0,0]',
    'the answer is 2^53 + 1, which a number cannot hold':
      'digits = [9,0,0,7,1,9,9,2,5,4,7,4,0,9,9,2] => [9,0,0,7,1,9,9,2,5,4,7,4,0,9,9,3]',
  },
  random(random) {
    const length = random.length(1, 100);
    const nines = random.pick([0, 1, random.int(0, length), random.int(0, length)]);
    const digits = random.array(length, (i) => (i >= length - nines ? 9 : random.int(0, 9)));
    return { digits };
  },
  large: {
    'the carry passes every digit': () => ({ digits: repeated(100, 9) }),
    'the carry stops halfway': (random) => ({
      digits: [...ints(50, 1, 8, random), ...repeated(50, 9)],
    }),
  },
  growth: { n: 'digits.length', target: 'n', input: (n) => ({ digits: repeated(n, 9) }) },
});
