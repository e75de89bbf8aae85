import { array, evenIntervals, int, interval, nestedIntervals, spec } from 'interview-kata/spec';

export default spec({
  entry: 'eraseOverlapIntervals',
  params: { intervals: array(interval(-5e4, 5e4, { strict: true }), { length: [1, 1e5] }) },
  returns: int(),
  edges: {
    'one interval spans the whole range': { input: { intervals: [[-5e4, 5e4]] }, output: 0 },
    'the earliest start is the one to remove': 'intervals = [[1,9],[2,3],[4,5]] => 1',
    'the shortest is the one to remove': 'intervals = [[0,4],[3,5],[4,8]] => 1',
    'all are below zero': 'intervals = [[-2,-1],[-4,-3],[-3,-2]] => 0',
    'an end of zero is a real end': 'intervals = [[-2,0],[-1,1]] => 1',
    'a removed interval blocks nothing': 'intervals = [[1,3],[2,5],[4,7],[6,9],[8,11]] => 2',
    '9 sorts before 10': 'intervals = [[8,9],[9,10],[10,11]] => 0',
  },
  large: {
    'short intervals all over the range': (random) => ({
      intervals: random.array(1e5, () => {
        const start = random.int(-5e4, 5e4 - 1);
        return [start, Math.min(5e4, start + random.int(1, 20))];
      }),
    }),
    'all can stay, in descending order': () => ({
      intervals: evenIntervals(1e4, 10, 10, -5e4).reverse(),
    }),
    'all are nested': () => ({ intervals: nestedIntervals(1e4, -1e4) }),
  },
  growth: {
    n: 'intervals.length',
    target: 'n log n',
    input: (n, random) => ({ intervals: random.shuffle(evenIntervals(n, 2, 1, -n / 2)) }),
  },
  slowReferences: ['solution1'],
});
