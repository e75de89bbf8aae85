import { array, int, ints, range, repeated, spec } from 'interview-kata/spec';

function reachesTheEnd(nums: number[]): boolean {
  let reach = 0;
  for (let index = 0; index <= reach && index < nums.length; index++) {
    reach = Math.max(reach, index + nums[index]);
  }
  return reach >= nums.length - 1;
}

export default spec({
  entry: 'jump',
  params: { nums: array(int(0, 1000), { length: [1, 1e4] }) },
  rules: { 'the last index can be reached': ({ nums }) => reachesTheEnd(nums) },
  returns: int(),
  edges: {
    'already at the end': 'nums = [0] => 0',
    'already at the end, though a jump is on offer': 'nums = [1] => 0',
    'a jump may be shorter than allowed': 'nums = [1000,0,0] => 1',
    'landing exactly on the end needs no further jump': 'nums = [1,1,1] => 2',
    'the longest jump lands on a zero': 'nums = [2,2,0,1] => 2',
    'the greatest value does not reach the furthest': 'nums = [3,3,1,2,1,0] => 2',
    'the reach grows twice within one jump': 'nums = [3,3,3,3,0,0,0] => 2',
  },
  random(random, draw) {
    if (random.chance(0.1)) return draw();
    const least = random.int(0, 1);
    return { nums: ints(random.length(2, 20) + random.int(0, 5), least, random.int(2, 6), random) };
  },
  large: {
    'one step at a time': () => ({ nums: repeated(1e4, 1) }),
    'short jumps with countless routes': (random) => ({ nums: ints(1e4, 1, 9, random) }),
    'every jump is the longest': () => ({ nums: repeated(1e4, 1000) }),
    'every jump but one falls just short': () => ({ nums: [...range(1000, 1000, -1), 1, 0] }),
  },
  growth: {
    n: 'nums.length',
    target: 'n',
    // Long jumps slow a table of landings, and many jumps slow a scan for each jump.
    input: (n) => ({ nums: [...range(n / 2, n / 2, -1), ...repeated(n / 2, 1)] }),
  },
});
