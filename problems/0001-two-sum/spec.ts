import { anyOrder, array, int, type Random, range, repeated, spec } from 'interview-kata/spec';

function countPairs(nums: number[], target: number): number {
  const counts = new Map<number, number>();
  let pairs = 0;
  for (const value of nums) {
    pairs += counts.get(target - value) ?? 0;
    counts.set(value, (counts.get(value) ?? 0) + 1);
  }
  return pairs;
}

/** Multiples of four, then the only two values whose sum is not one. */
function pairAtTheEnd(length: number, random: Random): { nums: number[]; target: number } {
  return { nums: [...random.shuffle(range(length - 2, -2e4, 4)), 1, 5], target: 6 };
}

export default spec({
  entry: 'twoSum',
  params: { nums: array(int(-1e9, 1e9), { length: [2, 1e4] }), target: int(-1e9, 1e9) },
  rules: {
    'exactly one pair adds up to target': ({ nums, target }) => countPairs(nums, target) === 1,
  },
  returns: array(int()),
  check: anyOrder(),
  edges: {
    'the pair is not side by side': 'nums = [1,8,2], target = 3 => [0,2]',
    'two zeros make zero': 'nums = [0,4,0], target = 0 => [0,2]',
    'a value above the target can be in the pair': 'nums = [5,9,-7], target = 2 => [1,2]',
    '9 sorts before 10': 'nums = [10,9,2,30], target = 11 => [1,2]',
    'the greatest target': { input: { nums: [1e9, -1e9, 0], target: 1e9 }, output: [0, 2] },
    'the least target': { input: { nums: [1e9, -1e9, 0], target: -1e9 }, output: [1, 2] },
  },
  random(random, draw) {
    const { nums } = draw();
    const [first, second] = random.distinct(2, 0, nums.length - 1);
    return { nums, target: nums[first] + nums[second] };
  },
  large: {
    'the pair comes last': (random) => pairAtTheEnd(1e4, random),
    'one value fills the rest': () => ({ nums: [1, ...repeated(9998, 7), 2], target: 3 }),
  },
  growth: { n: 'nums.length', target: 'n', input: pairAtTheEnd },
});
