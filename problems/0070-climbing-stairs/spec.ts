import { int, spec } from 'interview-kata/spec';

export default spec({
  entry: 'climbStairs',
  params: { n: int(1, 45) },
  returns: int(),
  edges: {
    'one stair allows no double move': 'n = 1 => 1',
    'four is the first answer that is not n': 'n = 4 => 5',
    'five mixes both moves in many orders': 'n = 5 => 8',
    'the answer passes 16 bits': 'n = 24 => 75025',
    'the tallest staircase is too much for plain recursion': 'n = 45 => 1836311903',
  },
  // Much further on, the answer is too large for a number.
  growth: { n: 'n', target: 'n', input: (n) => ({ n }), sizes: [16, 1024] },
});
