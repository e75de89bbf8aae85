import { array, int, range, repeated, sorted, spec } from 'interview-kata/spec';

type Input = { numbers: number[]; target: number };

function countPairs({ numbers, target }: Input): number {
  const seen = new Map<number, number>();
  let pairs = 0;
  for (const value of numbers) {
    pairs += seen.get(target - value) ?? 0;
    seen.set(value, (seen.get(value) ?? 0) + 1);
  }
  return pairs;
}

/** The pair is 1 and 2, with `below` smaller values before it and `above` larger ones after it. */
function buriedPair(below: number, above: number): Input {
  return { numbers: [...repeated(below, -1000), 1, 2, ...repeated(above, 1000)], target: 3 };
}

export default spec({
  entry: 'twoSum',
  params: {
    numbers: array(int(-1000, 1000), { length: [2, 3e4], sorted: true }),
    target: int(-1000, 1000),
  },
  rules: { 'exactly one pair adds up to target': (input) => countPairs(input) === 1 },
  returns: array(int()),
  edges: {
    'two equal values': 'numbers = [0,0,3,4], target = 0 => [1,2]',
    'a value may not pair with itself': 'numbers = [1,3,4,5], target = 6 => [1,4]',
    'a value is greater than the target': 'numbers = [-5,1,8], target = 3 => [1,3]',
    'the last two, after repeats': 'numbers = [1,1,1,4,5], target = 9 => [4,5]',
    'the least target': 'numbers = [-1000,0,1000], target = -1000 => [1,2]',
    'the greatest target': 'numbers = [-1000,0,1000], target = 1000 => [2,3]',
  },
  random(random, draw) {
    const [a, b, ...others] = random.shuffle(draw().numbers);
    const target = a + b;
    const kept = [a, b];
    for (const value of others) if (!kept.includes(target - value)) kept.push(value);
    return { numbers: sorted(kept), target };
  },
  large: {
    'the pair is first': () => buriedPair(0, 29_998),
    'the pair is last': () => buriedPair(29_998, 0),
    'the pair is in the middle': () => buriedPair(14_999, 14_999),
  },
  growth: {
    n: 'numbers.length',
    target: 'n',
    // The values differ, so that a hash map of them grows with n. Only -1 and 1 add up to 0.
    input: (n) => ({
      numbers: [...range(n >> 1, -1, -2).reverse(), 1, ...range(n >> 1, 2, 2)],
      target: 0,
    }),
  },
  restrictions: { space: '1' },
});
