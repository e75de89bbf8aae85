import { array, int, type Random, range, spec, withoutOneRank } from 'interview-kata/spec';

function shuffledWithout(missing: number, n: number, random: Random): { nums: number[] } {
  return { nums: random.shuffle(range(n + 1).toSpliced(missing, 1)) };
}

export default spec({
  entry: 'missingNumber',
  params: { nums: array(int(0, 1e4), { length: [1, 1e4], unique: true }) },
  rules: { 'nums[i] <= nums.length': ({ nums }) => nums.every((value) => value <= nums.length) },
  returns: int(),
  edges: {
    'the only value is 0': 'nums = [0] => 1',
    'the only value is 1': 'nums = [1] => 0',
    'zero is missing, so there is no gap': 'nums = [2,3,1] => 0',
    'n is missing, so there is no gap': 'nums = [2,0,1] => 3',
    'zero is present, with the gap right after it': 'nums = [2,0] => 1',
    '9 sorts before 10': 'nums = [10,9,8,7,6,4,3,2,1,0] => 5',
  },
  random(random) {
    const n = random.length(1, 1e4);
    return shuffledWithout(random.chance(0.3) ? random.pick([0, n]) : random.int(0, n), n, random);
  },
  *shrink({ nums }) {
    for (const fewer of withoutOneRank(nums)) yield { nums: fewer };
  },
  large: {
    'the gap is near the top': (random) => shuffledWithout(9998, 1e4, random),
    'sorted, with n missing': () => ({ nums: range(1e4) }),
    'descending, with zero missing': () => ({ nums: range(1e4, 1e4, -1) }),
  },
  growth: {
    n: 'nums.length',
    target: 'n',
    input: (n, random) => shuffledWithout(n - 1, n, random),
  },
  restrictions: { followUpSpace: '1' },
});
