import { array, boolean, int, ints, type Random, repeated, spec } from 'interview-kata/spec';

function sumOf(nums: number[]): number {
  return nums.reduce((sum, value) => sum + value, 0);
}

/** Every subset's sum is even, but half of the total is odd. */
function evensWithAnOddHalf(length: number, largest: number, random: Random): { nums: number[] } {
  const nums = ints(length - 1, 1, largest / 2, random).map((value) => 2 * value);
  return { nums: [...nums, sumOf(nums) % 4 === 0 ? 2 : 4] };
}

export default spec({
  entry: 'canPartition',
  params: { nums: array(int(1, 100), { length: [1, 200] }) },
  returns: boolean(),
  edges: {
    'one element cannot be split': 'nums = [2] => false',
    'two equal elements': 'nums = [100,100] => true',
    'an element may be used only once': 'nums = [1,2,5] => false',
    'an even total is not enough': 'nums = [2,2,3,5] => false',
    'half of an odd total does not round down': 'nums = [1,2] => false',
    'adding to the lighter group fails': 'nums = [3,3,2,2,2] => true',
    'filling one group from the largest down fails': 'nums = [5,4,3,3,3,2] => true',
    'half is 32, past the bits of an integer': 'nums = [31,33] => false',
    'keys of index and sum with no separator collide, taking first':
      'nums = [41,38,54,5,10,10,5,10,47,10,5,10,10,10,10,5,5,5,5,5,5,5] => true',
    'keys of index and sum with no separator collide, leaving first':
      'nums = [98,75,30,7,12,12,24,24,12,24,24,24,12,24,24,24,12,24,24,12,12,12] => true',
    'keys of sum and index with no separator collide, taking first':
      'nums = [61,51,94,84,6,3,3,3,3,3,3,3,6,3,6] => true',
    'keys of sum and index with no separator collide, leaving first':
      'nums = [82,62,80,86,13,13,13,13,26,26,13,13,26] => true',
  },
  random(random) {
    const largest = random.pick([6, 15, 40, 100]);
    const nums = ints(random.length(2, 16), 1, largest, random);
    if (random.chance(0.15)) return evensWithAnOddHalf(nums.length, 20, random);
    if (random.chance(0.35)) {
      const gap = Math.abs(nums.reduce((lead, value) => (lead > 0 ? lead - value : lead + value)));
      return { nums: random.shuffle([...nums, gap]) };
    }
    // An odd total is too easy a no.
    if (sumOf(nums) % 2 === 1 && random.chance(0.85)) nums[0]++;
    return { nums };
  },
  large: {
    'even values and an odd half': (random) => evensWithAnOddHalf(200, 40, random),
    'a near miss among equal values': () => ({ nums: [...repeated(198, 100), 99, 97] }),
    'the greatest total': () => ({ nums: repeated(200, 100) }),
    'equal values must stay together': (random) => ({
      nums: random.shuffle([...repeated(69, 70), ...repeated(70, 69)]),
    }),
  },
  growth: {
    n: 'nums.length',
    target: 'n^2',
    input: (n, random) => evensWithAnOddHalf(n, 40, random),
    sizes: [16, 2048],
  },
  slowReferences: ['solution2'],
});
