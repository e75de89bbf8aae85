import { anyOrder, array, int, type Random, range, repeated, spec } from 'interview-kata/spec';

/** Every `k` that does not split a tie. */
function cleanCuts(nums: number[]): number[] {
  const counts = new Map<number, number>();
  for (const value of nums) counts.set(value, (counts.get(value) ?? 0) + 1);
  const ranked = [...counts.values()].sort((a, b) => b - a);
  return range(ranked.length, 1).filter((k) => ranked[k - 1] !== ranked[k]);
}

/** About `length` values, of which the `k` that are wanted occur twice and as many others once. */
function twiceOrOnce(length: number, random: Random): { nums: number[]; k: number } {
  const k = Math.floor(length / 3);
  const values = random.shuffle(range(2 * k, -k));
  return { nums: random.shuffle([...values, ...values.slice(0, k)]), k };
}

export default spec({
  entry: 'topKFrequent',
  params: { nums: array(int(-1e4, 1e4), { length: [1, 1e5] }), k: int(1) },
  rules: {
    'k is at most the number of distinct values': ({ nums, k }) => k <= new Set(nums).size,
    'there is no tie for the last place': ({ nums, k }) => cleanCuts(nums).includes(k),
  },
  returns: array(int()),
  check: anyOrder(),
  edges: {
    'the winner is neither first nor least': 'nums = [1,5,5,9], k = 1 => [5]',
    'one value fills the array': 'nums = [4,4,4], k = 1 => [4]',
    'values that tie are all wanted': 'nums = [3,1,2], k = 3 => [1,2,3]',
    'zero and a negative value win': 'nums = [0,-1,7,0,-1], k = 2 => [-1,0]',
    'k is a rank, not a least count': 'nums = [1,1,2,2,3,3,3], k = 1 => [3]',
    'a count of 10 beats a count of 9': {
      input: { nums: [...repeated(9, 1), ...repeated(10, 2)], k: 1 },
      output: [2],
    },
  },
  random(random) {
    const most = random.pick([2, 3, 5, 12]);
    const values = random.distinct(random.length(1, 15), -1e4, 1e4);
    const nums = random.shuffle(values.flatMap((value) => repeated(random.int(1, most), value)));
    return { nums, k: random.pick(cleanCuts(nums)) };
  },
  *shrink({ nums, k }) {
    for (const dropped of [...new Set(nums)].slice(0, 20)) {
      yield { nums: nums.filter((value) => value !== dropped), k: k - 1 };
    }
  },
  // A large k and many distinct values come apart, so that k scans of the counts are accepted.
  large: {
    'half of many values are wanted': (random) => twiceOrOnce(1500, random),
    'every value ties, and all are wanted': () => ({ nums: range(1001, -500), k: 1001 }),
    'every value occurs, and three repeat': (random) => ({
      nums: random.shuffle([...range(20_001, -1e4), -1e4, 0, 1e4]),
      k: 3,
    }),
    'counts past 16 bits': (random) => ({
      nums: random.shuffle([...repeated(65_537, 3), ...repeated(34_363, -3), ...range(100, 4)]),
      k: 1,
    }),
  },
  growth: { n: 'nums.length', target: 'n', expected: 'n log n', input: twiceOrOnce },
});
