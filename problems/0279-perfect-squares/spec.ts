import { int, spec } from 'interview-kata/spec';

export default spec({
  entry: 'numSquares',
  params: { n: int(1, 1e4) },
  returns: int(),
  examples: [
    { input: { n: 12 }, output: 3 },
    { input: { n: 13 }, output: 2 },
  ],
  edges: {
    'one is a square': { input: { n: 1 }, output: 1 },
    'only ones fit': { input: { n: 3 }, output: 3 },
    'a square needs only itself': { input: { n: 4 }, output: 1 },
    'seven is the first to need four': { input: { n: 7 }, output: 4 },
    'one square is used twice': { input: { n: 18 }, output: 2 },
    'four times seven needs four too': { input: { n: 28 }, output: 4 },
    'neither of the two largest squares helps': { input: { n: 48 }, output: 3 },
  },
  random(random) {
    const square = (): number => random.int(1, 3 * random.size) ** 2;
    const needsFour = 4 ** random.int(0, 3) * (8 * random.int(0, 2 * random.size) + 7);
    return {
      n: random.pick([square(), square() + square(), needsFour, random.int(1, 60 * random.size)]),
    };
  },
  large: {
    'the greatest n is a square': () => ({ n: 1e4 }),
    'four squares are needed': () => ({ n: 9999 }),
    'three squares are needed': () => ({ n: 9995 }),
    'seven times a high power of four': () => ({ n: 7168 }),
  },
  // A number that leaves 7 when divided by 8 needs four squares, so no search ends early.
  growth: {
    n: 'n',
    target: 'sqrt n',
    expected: 'n sqrt n',
    input: (n) => ({ n: n - (n % 8) + 7 }),
    sizes: [256, 2 ** 20],
  },
});
