import { array, int, range, repeated, sorted, spec } from 'interview-kata/spec';

function hasMajority(nums: number[]): boolean {
  const median = sorted(nums)[nums.length >> 1];
  return nums.filter((value) => value === median).length * 2 > nums.length;
}

function majorityLast(length: number): { nums: number[] } {
  const others = Math.floor((length - 1) / 2);
  return { nums: [...range(others), ...repeated(length - others, -7)] };
}

export default spec({
  entry: 'majorityElement',
  params: { nums: array(int(-1e9, 1e9), { length: [1, 5e4] }) },
  rules: { 'one value fills more than half of nums': ({ nums }) => hasMajority(nums) },
  returns: int(),
  edges: {
    'one value': 'nums = [4] => 4',
    'the majority is zero': 'nums = [0,0,1] => 0',
    'the majority is not first': 'nums = [6,5,5] => 5',
    'the majority is neither first, last nor in the middle': 'nums = [1,7,7,2,7,7,3] => 7',
    'a rival reaches half, rounded down, first': 'nums = [1,1,2,2,2] => 2',
    'a negative majority has its sign bit set':
      'nums = [-1000000000,1000000000,-1000000000] => -1000000000',
  },
  large: {
    'the majority comes last': () => majorityLast(5e4),
    'a count past a signed 16-bit integer': () => ({ nums: [1, ...repeated(49_998, 7), 2] }),
    'two values take turns': () => ({
      nums: range(49_999).map((index) => (index % 2 ? -1e9 : 1e9)),
    }),
  },
  growth: { n: 'nums.length', target: 'n', input: majorityLast },
  restrictions: { followUpSpace: '1' },
});
