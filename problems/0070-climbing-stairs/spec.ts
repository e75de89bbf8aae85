import { int, spec } from 'interview-kata/spec';

export default spec({
  entry: 'climbStairs',
  params: { n: int(1, 45) },
  returns: int(),
  examples: [
    { input: { n: 2 }, output: 2 },
    { input: { n: 3 }, output: 3 },
  ],
  edges: {
    'one stair allows no double move': { input: { n: 1 }, output: 1 },
    'four is the first answer that is not n': { input: { n: 4 }, output: 5 },
    'five mixes both moves in many orders': { input: { n: 5 }, output: 8 },
    'the answer passes 16 bits': { input: { n: 24 }, output: 75025 },
    'the tallest staircase is too much for plain recursion': {
      input: { n: 45 },
      output: 1836311903,
    },
  },
  // Much further on, the answer is too large for a number.
  growth: { n: 'n', target: 'n', input: (n) => ({ n }), sizes: [16, 1024] },
});
