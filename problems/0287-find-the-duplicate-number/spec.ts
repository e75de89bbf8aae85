import {
  array,
  int,
  type Random,
  range,
  repeated,
  spec,
  unchanged,
  withoutOneRank,
} from 'interview-kata/spec';

function countRepeatedValues(nums: number[]): number {
  const seen = new Set<number>();
  const repeats = new Set<number>();
  for (const value of nums) (seen.has(value) ? repeats : seen).add(value);
  return repeats.size;
}

function withCopies(n: number, copies: number, random: Random): { nums: number[] } {
  const [duplicate, ...others] = random.shuffle(range(n, 1));
  return { nums: random.shuffle([...repeated(copies, duplicate), ...others].slice(0, n + 1)) };
}

/** Read as links between indices, this is one path through the whole array. */
function repeatComesLast(n: number): { nums: number[] } {
  return { nums: [...range(n, 1), n] };
}

export default spec({
  entry: 'findDuplicate',
  params: { nums: array(int(1, 1e5), { length: [2, 1e5 + 1] }) },
  rules: {
    'nums[i] <= nums.length - 1': ({ nums }) => nums.every((value) => value < nums.length),
    'exactly one value repeats': ({ nums }) => countRepeatedValues(nums) === 1,
  },
  returns: int(),
  demands: [unchanged('nums')],
  edges: {
    'the shortest array': 'nums = [1,1] => 1',
    'the greatest value repeats': 'nums = [3,1,2,3] => 3',
    'three copies spoil a sum or an XOR': 'nums = [2,4,2,1,2] => 2',
    'the values below the repeat are absent': 'nums = [4,3,3,3,3] => 3',
    'a value at its own index is no repeat': 'nums = [3,1,2,4,3] => 3',
    '1 and 33 share a bit of a 32-bit mask': { input: { nums: [...range(33, 1), 2] }, output: 2 },
  },
  random(random) {
    const n = random.length(1, 1e5);
    return withCopies(n, random.chance(0.5) ? 2 : random.int(2, n + 1), random);
  },
  *shrink({ nums }) {
    for (const fewer of withoutOneRank(nums)) yield { nums: fewer };
  },
  large: {
    'the repeat comes last': () => repeatComesLast(1e5),
    'two copies, shuffled': (random) => withCopies(1e5, 2, random),
    'one value fills half of the array': (random) => withCopies(2e4, 1e4, random),
  },
  growth: { n: 'nums.length - 1', target: 'n', expected: 'n log n', input: repeatComesLast },
  restrictions: { space: '1' },
});
