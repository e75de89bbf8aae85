import { type Call, classSpec, float, int, ints, range, within } from 'interview-kata/spec';

const CREATE: Call = ['MedianFinder'];
const FIND: Call = ['findMedian'];
const add = (num: number): Call => ['addNum', num];

function findAfterEach(nums: number[]): Call[] {
  return [CREATE, ...nums.flatMap((num) => [add(num), FIND])];
}

export default classSpec({
  entry: 'MedianFinder',
  methods: {
    addNum: { params: { num: int(-1e5, 1e5) } },
    findMedian: { returns: float() },
  },
  maxCalls: 5e4,
  rules: {
    'a number is added before the first findMedian': (calls) => calls[1]?.[0] !== 'findMedian',
  },
  check: within(1e-5),
  edges: {
    'one number is its own median': { input: [CREATE, add(5), FIND], output: [null, null, 5] },
    'asking removes nothing':
      '["MedianFinder","addNum","addNum","findMedian","findMedian"] [[],[1],[4],[],[]] => [null,null,null,2.5,2.5]',
    'a new number crosses to the other half':
      '["MedianFinder","addNum","addNum","addNum","findMedian"] [[],[3],[2],[1],[]] => [null,null,null,null,2]',
    'repeats count':
      '["MedianFinder","addNum","addNum","addNum","findMedian"] [[],[2],[2],[7],[]] => [null,null,null,null,2]',
    '9 sorts before 10':
      '["MedianFinder","addNum","addNum","addNum","findMedian"] [[],[10],[9],[11],[]] => [null,null,null,null,10]',
    'zero in the middle, and negative halves': {
      input: findAfterEach([0, -1, 1, -2]),
      output: [null, null, 0, null, -0.5, null, 0, null, -0.5],
    },
    'the least and the greatest numbers': {
      input: findAfterEach([-1e5, 1e5, 1e5]),
      output: [null, null, -1e5, null, 0, null, 1e5],
    },
  },
  large: {
    'a median after every number': (random) => findAfterEach(ints(25_000, -1e5, 1e5, random)),
    'each number is the least so far': () => findAfterEach(range(20_000, 1e5, -7)),
    'many numbers before one median': (random) => [
      CREATE,
      ...range(33_000, -1e5, 6).map((num) => add(num + random.int(0, 7))),
      FIND,
    ],
  },
  growth: {
    n: 'the number of calls',
    target: 'n log n',
    input: (n) => findAfterEach(range(Math.ceil(n / 2), 1e5, -1)),
  },
});
