import {
  anyOrder,
  array,
  evenIntervals,
  int,
  interval,
  nestedIntervals,
  spec,
} from 'interview-kata/spec';

export default spec({
  entry: 'merge',
  params: { intervals: array(interval(0, 1e4), { length: [1, 1e4] }) },
  returns: array(array(int())),
  check: anyOrder(),
  edges: {
    'a single point at zero': 'intervals = [[0,0]] => [[0,0]]',
    'one interval is inside another': 'intervals = [[1,5],[2,3]] => [[1,5]]',
    'consecutive integers leave a gap': 'intervals = [[1,2],[3,4]] => [[1,2],[3,4]]',
    'equal points merge': 'intervals = [[2,2],[1,1],[2,2]] => [[1,1],[2,2]]',
    'the last interval bridges the others': 'intervals = [[2,3],[4,5],[6,7],[1,8]] => [[1,8]]',
    '9 sorts before 10': 'intervals = [[9,9],[10,11]] => [[9,9],[10,11]]',
    'the whole range': 'intervals = [[10000,10000],[0,10000]] => [[0,10000]]',
  },
  large: {
    'a shuffled chain becomes one interval': (random) => ({
      intervals: random.shuffle(evenIntervals(1e4, 1, 1)),
    }),
    'nothing merges, in descending order': () => ({
      intervals: evenIntervals(5000, 1, 2).reverse(),
    }),
    'all are nested': () => ({ intervals: nestedIntervals(5000) }),
  },
  growth: {
    n: 'intervals.length',
    target: 'n log n',
    input: (n, random) => ({ intervals: random.shuffle(evenIntervals(n, 1, 2)) }),
  },
  slowReferences: ['solution1'],
});
