import { array, int, ints, type Random, repeated, spec } from 'interview-kata/spec';

interface Meal {
  piles: number[];
  speed: number;
}

function smallPiles(random: Random): Meal {
  const piles = random.array(random.length(1, 30), () => random.value(1, 5000));
  return { piles, speed: random.int(1, random.pick(piles)) };
}

/** This speed takes almost 10^9 hours, so the hours at a much lower one pass 32 bits. */
function hugePiles(random: Random): Meal {
  const count = random.int(2, 12);
  return { piles: ints(count, 7e8, 1e9, random), speed: count };
}

export default spec({
  entry: 'minEatingSpeed',
  params: { piles: array(int(1, 1e9), { length: [1, 1e4] }), h: int(1, 1e9) },
  returns: int(),
  rules: { 'piles.length <= h': ({ piles, h }) => piles.length <= h },
  slowReferences: ['solution1'],
  edges: {
    'one banana in one hour': 'piles = [1], h = 1 => 1',
    'slower than the smallest pile': 'piles = [10,12], h = 8 => 3',
    'far more hours than bananas': { input: { piles: [3, 4], h: 1e9 }, output: 1 },
    'one hour too few for speed 1': { input: { piles: [1e9], h: 1e9 - 1 }, output: 2 },
    'the rest of an hour is lost': 'piles = [1,1,10], h = 3 => 10',
    'the hours at a low speed pass 32 bits': {
      input: { piles: repeated(3, 805_306_368), h: 1e9 },
      output: 3,
    },
  },
  // The deadline is on or next to the time that some speed takes.
  random(random) {
    const { piles, speed } = random.chance(0.25) ? hugePiles(random) : smallPiles(random);
    const hours = piles.reduce((sum, pile) => sum + Math.ceil(pile / speed), 0);
    return { piles, h: Math.max(piles.length, hours + random.int(-1, 1)) };
  },
  large: {
    'one hour for each huge pile': (random) => ({ piles: ints(1e4, 1, 1e9, random), h: 1e4 }),
    'a speed far from both ends': (random) => ({ piles: ints(1e4, 1, 1e9, random), h: 25_000 }),
    'the most bananas and the most hours': () => ({ piles: repeated(1e4, 1e9), h: 1e9 }),
    'the greatest speed': () => ({ piles: [1e9], h: 1 }),
  },
  growth: {
    n: 'piles.length',
    target: 'n',
    input: (n, random) => ({ piles: ints(n, 1, 1e9, random), h: 3 * n }),
  },
});
