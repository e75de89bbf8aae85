import { array, int, INT32_MAX, INT32_MIN, type Random, range, spec } from 'interview-kata/spec';

function isTriplesAndOneSingle(nums: number[]): boolean {
  const counts = new Map<number, number>();
  for (const value of nums) counts.set(value, (counts.get(value) ?? 0) + 1);
  const others = [...counts.values()].filter((count) => count !== 3);
  return others.length === 1 && others[0] === 1;
}

function triples(values: number[], random: Random): number[] {
  return random.shuffle([...values, ...values, ...values]);
}

function singleComesLast(length: number, random: Random): { nums: number[] } {
  const count = Math.floor(length / 3);
  return { nums: [...triples(range(count), random), count] };
}

export default spec({
  entry: 'singleNumber',
  params: { nums: array(int(INT32_MIN, INT32_MAX), { length: [1, 3e4] }) },
  rules: {
    'one value occurs once, and all the others three times': ({ nums }) =>
      isTriplesAndOneSingle(nums),
  },
  unreachable: { 'nums.length = 30000': 'the length is one more than a multiple of 3' },
  returns: int(),
  edges: {
    'only one value': 'nums = [7] => 7',
    'the single value is zero': 'nums = [5,0,5,5] => 0',
    'the single value is negative': 'nums = [2,-3,2,2] => -3',
    'the repeated value is negative': 'nums = [-1,-1,6,-1] => 6',
    'a value and its negation differ': 'nums = [4,4,-4,4] => -4',
    'the single value sorts between two triples': 'nums = [10,2,9,10,2,2,10] => 9',
    'only the sign bit is set':
      'nums = [2147483647,-2147483648,2147483647,2147483647] => -2147483648',
    'every bit but the sign is set':
      'nums = [-2147483648,-2147483648,-2147483648,2147483647] => 2147483647',
  },
  random(random) {
    const [single, ...others] = random.distinct(random.length(1, 10_000), INT32_MIN, INT32_MAX);
    return { nums: random.shuffle([single, ...others, ...others, ...others]) };
  },
  large: {
    'the longest array': (random) => ({
      nums: triples(range(9999, INT32_MIN, 429_497), random).toSpliced(2000, 0, -123_456_789),
    }),
    'the single value comes last': (random) => singleComesLast(7000, random),
  },
  growth: { n: 'nums.length', target: 'n', input: singleComesLast },
  restrictions: { space: '1' },
});
