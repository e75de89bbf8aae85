import { int, spec } from 'interview-kata/spec';

export default spec({
  entry: 'numSquares',
  params: { n: int(1, 1e4) },
  returns: int(),
  edges: {
    'one is a square': 'n = 1 => 1',
    'only ones fit': 'n = 3 => 3',
    'a square needs only itself': 'n = 4 => 1',
    'seven is the first to need four': 'n = 7 => 4',
    'one square is used twice': 'n = 18 => 2',
    'four times seven needs four too': 'n = 28 => 4',
    'neither of the two largest squares helps': 'n = 48 => 3',
  },
  // Only one case is near the bound, where a memo keyed by square and remainder has 660,000 keys.
  random(random) {
    const square = (): number => random.int(1, 22) ** 2;
    const needsFour = 4 ** random.int(0, 2) * (8 * random.int(0, 7) + 7);
    return { n: random.pick([square(), square() + square(), needsFour, random.int(1, 1000)]) };
  },
  large: {
    'the greatest n is a square': () => ({ n: 1e4 }),
    'four squares are needed': () => ({ n: 4999 }),
    'three squares are needed': () => ({ n: 4995 }),
    'seven times a high power of four': () => ({ n: 1792 }),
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
