import { array, boolean, int, ints, range, repeated, spec } from 'interview-kata/spec';

/** Countless routes, of which every one ends on the zero before the last index. */
function oneShort(length: number, longestJump: number): { nums: number[] } {
  return {
    nums: [...range(length - 1, length - 2, -1).map((gap) => Math.min(gap, longestJump)), 1],
  };
}

/** The last index is the furthest that can be reached, or `gap` beyond it. Only the best route works. */
function endingAtReach(nums: number[], gap: number): number[] {
  const reach = nums.reduce((far, jump, at) => (at <= far ? Math.max(far, at + jump) : far), 0);
  return range(reach + gap + 1).map((at) => nums[at] ?? 0);
}

export default spec({
  entry: 'canJump',
  params: { nums: array(int(0, 1e5), { length: [1, 1e4] }) },
  returns: boolean(),
  edges: {
    'already at the end': 'nums = [0] => true',
    'stuck at the start': 'nums = [0,1] => false',
    'a zero at the end does no harm': 'nums = [1,0] => true',
    'zeros can be jumped over': 'nums = [3,0,0,1] => true',
    'a jump may be shorter than allowed': { input: { nums: [1e5, 0, 0] }, output: true },
    'the longest jump lands on a zero': 'nums = [2,2,0,1] => true',
    'a long jump that cannot be reached': 'nums = [1,0,9,1] => false',
    'the first zero is cleared but the second is not': 'nums = [2,0,1,0,1] => false',
    'a nearer stone reaches further than the next one': 'nums = [5,0,0,4,2,0,0,0] => true',
  },
  random(random, draw) {
    if (random.chance(0.15)) return draw();
    const lengths = ints(random.length(2, 25), 1, random.int(2, 8), random);
    const zeros = random.pick([0.35, 0.6]);
    const nums = lengths.map((length) => (random.chance(zeros) ? 0 : length));
    return { nums: random.chance(0.5) ? nums : endingAtReach(nums, random.pick([0, 0, 1])) };
  },
  large: {
    'every route falls one short': () => oneShort(1e4, 500),
    'one step at a time': () => ({ nums: repeated(1e4, 1) }),
    'one jump clears ten thousand zeros': () => ({ nums: [9999, ...repeated(9999, 0)] }),
    'the start is cut off from countless routes': () => ({ nums: [1, 0, ...repeated(9998, 3)] }),
  },
  growth: { n: 'nums.length', target: 'n', input: (n) => oneShort(n, n) },
});
