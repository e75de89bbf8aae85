import { int, ints, list, repeated, spec } from 'interview-kata/spec';

const digits = list(int(0, 9), { length: [1, 100] });

function hasNoLeadingZero(number: number[]): boolean {
  return number.length === 1 || number.at(-1) !== 0;
}

export default spec({
  entry: 'addTwoNumbers',
  params: { l1: digits, l2: digits },
  rules: { 'neither number has a leading zero': ({ l1, l2 }) => [l1, l2].every(hasNoLeadingZero) },
  returns: list(int()),
  edges: {
    'the last carry adds a digit': 'l1 = [5], l2 = [5] => [0,1]',
    'the second number is the longer': 'l1 = [1], l2 = [2,3,4] => [3,3,4]',
    'a carry runs through the longer number and stops': 'l1 = [1], l2 = [9,9,3,7] => [0,0,4,7]',
    'only the carry takes a column to ten': 'l1 = [5,4], l2 = [5,5] => [0,0,1]',
    'zero digits do not end a number': 'l1 = [0,0,1], l2 = [0] => [0,0,1]',
    'the sum is past the safe integers': {
      input: { l1: [...repeated(16, 0), 1], l2: [1] },
      output: [1, ...repeated(15, 0), 1],
    },
  },
  large: {
    'a carry through 100 nines': () => ({ l1: [1], l2: repeated(100, 9) }),
    'two numbers of 100 digits': (random) => ({
      l1: [...ints(99, 0, 9, random), 7],
      l2: [...ints(99, 0, 9, random), 8],
    }),
  },
  growth: {
    n: 'the number of digits',
    target: 'n',
    input: (n) => ({ l1: repeated(n, 9), l2: repeated(n, 9) }),
  },
});
