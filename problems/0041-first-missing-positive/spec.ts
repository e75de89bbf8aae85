import { array, int, INT32_MAX, INT32_MIN, range, rotated, spec } from 'interview-kata/spec';

export default spec({
  entry: 'firstMissingPositive',
  params: { nums: array(int(INT32_MIN, INT32_MAX), { length: [1, 1e5] }) },
  returns: int(),
  edges: {
    'the answer is past the length': 'nums = [1] => 2',
    'nothing is positive': 'nums = [0,-1,-2] => 1',
    'a repeat must not be swapped for ever': 'nums = [1,1] => 2',
    'a repeat must not undo its own mark': 'nums = [2,2,1,1] => 3',
    'zero has no sign to flip': 'nums = [0,1] => 2',
    'a swap brings in another misplaced value': 'nums = [3,4,2,1] => 5',
    '9 sorts before 10': { input: { nums: range(11, 11, -1) }, output: 12 },
    'the least and the greatest value': { input: { nums: [INT32_MAX, 1, INT32_MIN] }, output: 2 },
  },
  random(random) {
    const run = range(random.length(0, 40), 1);
    const kept = random.chance(0.5) ? run : run.filter(() => random.chance(0.85));
    const noise = random.array(random.int(0, 4), () =>
      random.chance(0.5) ? random.int(0, run.length + 2) : random.value(INT32_MIN, INT32_MAX),
    );
    return { nums: random.shuffle([...kept, ...noise]) };
  },
  large: {
    'nothing is missing': (random) => ({ nums: random.shuffle(range(1e5, 1)) }),
    'every value is one place from home': () => ({ nums: rotated(range(1e5, 1), 1) }),
    'repeats and a late gap': (random) => ({
      nums: random.shuffle([...range(49_999, 1), ...range(49_999, 1), 50_001]),
    }),
  },
  growth: {
    n: 'nums.length',
    target: 'n',
    input: (n, random) => ({ nums: random.shuffle(range(n, 1)) }),
  },
  restrictions: { space: '1' },
});
