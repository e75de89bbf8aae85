import { array, int, range, repeated, spec } from 'interview-kata/spec';

/** Both ends of the run are far from the array's ends and from its middle. */
function runInTheMiddle(length: number): { nums: number[]; target: number } {
  return { nums: range(length).map((index) => Math.floor((3 * index) / length)), target: 1 };
}

export default spec({
  entry: 'searchRange',
  params: {
    nums: array(int(-1e9, 1e9), { length: [0, 1e5], sorted: true }),
    target: int(-1e9, 1e9),
  },
  returns: array(int()),
  edges: {
    'one value, and it is the target': 'nums = [1], target = 1 => [0,0]',
    'two copies and nothing else': 'nums = [2,2], target = 2 => [0,1]',
    'the run opens the array': 'nums = [0,0,0,4], target = 0 => [0,2]',
    'the run closes the array': 'nums = [-5,3,3,3], target = 3 => [1,3]',
    'the target is above every value': 'nums = [2,2], target = 3 => [-1,-1]',
    'the target is below every value': 'nums = [2,2], target = 1 => [-1,-1]',
    'the least value': { input: { nums: [-1e9, -1e9, 1e9], target: -1e9 }, output: [0, 1] },
    'the greatest value': { input: { nums: [-1e9, 1e9, 1e9], target: 1e9 }, output: [1, 2] },
  },
  large: {
    'a long run in the middle': () => runInTheMiddle(1e5),
    'every value is the target': () => ({ nums: repeated(1e5, -4), target: -4 }),
    'the target falls in a gap': () => ({ nums: range(1e5, -1e9, 2e4), target: 999_900_001 }),
  },
  growth: { n: 'nums.length', target: 'log n', input: runInTheMiddle },
});
