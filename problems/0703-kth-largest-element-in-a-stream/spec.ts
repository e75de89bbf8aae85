import { array, type Call, classSpec, int, ints, range, repeated } from 'interview-kata/spec';

const value = int(-1e4, 1e4);

function stream(k: number, nums: number[], added: number[]): Call[] {
  return [['KthLargest', k, nums], ...added.map((val): Call => ['add', val])];
}

export default classSpec({
  entry: 'KthLargest',
  params: { k: int(1, 10_001), nums: array(value, { length: [0, 1e4] }) },
  methods: { add: { params: { val: value }, returns: int() } },
  maxCalls: 1e4,
  rules: { 'k <= nums.length + 1': ([[, k, nums]]) => k <= nums.length + 1 },
  edges: {
    'no values at the start':
      '["KthLargest","add","add","add","add"] [[1,[]],[-10000],[0],[-1],[10000]] => [null,-10000,0,0,10000]',
    'a small value fills the last place': { input: stream(2, [0], [-1, 1]), output: [null, -1, 0] },
    'equal values count separately': { input: stream(2, [5, 3], [5]), output: [null, 5] },
    'many more than k values at the start':
      '["KthLargest","add"] [[1,[-10000,2,10000,3]],[0]] => [null,10000]',
    '9 sorts before 10': { input: stream(1, [9], [10]), output: [null, 10] },
  },
  large: {
    'each value is the largest so far': () => stream(10_001, range(1e4, -1e4), range(1e4)),
    'each value is too small to matter': () => stream(5000, range(1e4, 1e4, -1), range(1e4, 0, -1)),
    'values in no order': (random) =>
      stream(5000, ints(1e4, -1e4, 1e4, random), ints(1e4, -1e4, 1e4, random)),
    'every value is the same': () => stream(10_001, repeated(1e4, 7), repeated(1e4, 7)),
    'a few values, each many times': (random) =>
      stream(5000, ints(1e4, -2, 2, random), ints(1e4, -1, 3, random)),
  },
  growth: {
    n: 'k and the number of calls',
    target: 'n log n',
    input: (n) => stream(n, range(n), range(n, n)),
  },
});
