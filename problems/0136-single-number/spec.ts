import { array, int, type Random, range, spec } from 'interview-kata/spec';

function isTwinsAndOneSingle(nums: number[]): boolean {
  const counts = new Map<number, number>();
  for (const value of nums) counts.set(value, (counts.get(value) ?? 0) + 1);
  const withoutTwin = [...counts.values()].filter((count) => count !== 2);
  return withoutTwin.length === 1 && withoutTwin[0] === 1;
}

function twins(values: number[], random: Random): number[] {
  return random.shuffle([...values, ...values]);
}

function singleComesLast(length: number, random: Random): { nums: number[] } {
  const pairs = Math.floor(length / 2);
  return { nums: [...twins(range(pairs), random), pairs] };
}

export default spec({
  entry: 'singleNumber',
  params: { nums: array(int(-3e4, 3e4), { length: [1, 3e4] }) },
  rules: {
    'one value occurs once, and all the others twice': ({ nums }) => isTwinsAndOneSingle(nums),
  },
  unreachable: { 'nums.length = 30000': 'pairs and one single value make an odd length' },
  returns: int(),
  edges: {
    'the single value is zero': 'nums = [5,0,5] => 0',
    'two zeros are a pair': 'nums = [0,7,0] => 7',
    'the single value is negative': 'nums = [2,-1,2] => -1',
    'a value and its negation are not twins': { input: { nums: [3e4, -3e4, 3e4] }, output: -3e4 },
    'the single value sorts between two pairs': 'nums = [10,2,9,10,2] => 9',
    'the single value is the XOR of two others': 'nums = [1,2,3,1,2] => 3',
  },
  random(random) {
    const [single, ...paired] = random.distinct(random.length(1, 15_000), -3e4, 3e4);
    return { nums: random.shuffle([single, ...paired, ...paired]) };
  },
  large: {
    'the longest array': (random) => ({
      nums: twins(range(14_999, -3e4, 4), random).toSpliced(2000, 0, 29_999),
    }),
    'the single value comes last': (random) => singleComesLast(7001, random),
  },
  growth: { n: 'nums.length', target: 'n', input: singleComesLast },
  restrictions: { space: '1' },
});
