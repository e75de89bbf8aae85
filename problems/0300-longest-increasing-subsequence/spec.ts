import { array, int, ints, type Random, range, repeated, spec } from 'interview-kata/spec';

/** Long subsequences, which small values keep undercutting. */
function risingWithDips(length: number, random: Random): { nums: number[] } {
  return {
    nums: random.array(length, (index) => (index % 2 === 0 ? index : random.int(0, index))),
  };
}

export default spec({
  entry: 'lengthOfLIS',
  params: { nums: array(int(-1e4, 1e4), { length: [1, 2500] }) },
  returns: int(),
  edges: {
    'one element': 'nums = [0] => 1',
    'falling all the way': 'nums = [3,2,1] => 1',
    'the best does not end at the last element': 'nums = [1,2,3,0] => 3',
    'the nearest smaller value is the wrong one to follow': 'nums = [2,3,4,1,5] => 4',
    'a repeat of an earlier value adds nothing': 'nums = [4,10,4,3,8,9] => 3',
    '-1 and 0 are values like any other': 'nums = [-2,-1,0,-1,1] => 4',
    '9 sorts before 10': 'nums = [8,9,10,11] => 4',
    'both bounds': { input: { nums: [-1e4, 1e4, -1e4, 1e4] }, output: 2 },
  },
  unreachable: {
    'nums.length = 2500': 'a memo with string keys would need too much of the time limit',
  },
  large: {
    'every subsequence is increasing': () => ({ nums: range(700, -1e4, 28) }),
    'random values': (random) => ({ nums: ints(700, -1e4, 1e4, random) }),
    'rising with dips': (random) => risingWithDips(700, random),
    'all equal': () => ({ nums: repeated(700, 0) }),
  },
  growth: { n: 'nums.length', target: 'n log n', expected: 'n^2', input: risingWithDips },
});
