import { int, spec } from 'interview-kata/spec';

export default spec({
  entry: 'getSum',
  params: { a: int(-1000, 1000), b: int(-1000, 1000) },
  returns: int(),
  examples: [
    { input: { a: 1, b: 2 }, output: 3 },
    { input: { a: 2, b: 3 }, output: 5 },
  ],
  edges: {
    'two zeros': { input: { a: 0, b: 0 }, output: 0 },
    'a is zero': { input: { a: 0, b: 7 }, output: 7 },
    'b is zero': { input: { a: -7, b: 0 }, output: -7 },
    'a carry causes more carries': { input: { a: 511, b: 1 }, output: 512 },
    'a carry runs off the end of all 32 bits': { input: { a: -1, b: 1 }, output: 0 },
    'a negative b outweighs a': { input: { a: 2, b: -5 }, output: -3 },
    'the least sum': { input: { a: -1000, b: -1000 }, output: -2000 },
    'the greatest sum': { input: { a: 1000, b: 1000 }, output: 2000 },
  },
  restrictions: { forbids: { 'no + or - operator': ['+', '-'] } },
});
