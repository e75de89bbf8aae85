import {
  array,
  evenIntervals,
  int,
  interval,
  ints,
  nestedIntervals,
  range,
  spec,
} from 'interview-kata/spec';

export default spec({
  entry: 'minInterval',
  params: {
    intervals: array(interval(1, 1e7), { length: [1, 1e5] }),
    queries: array(int(1, 1e7), { length: [1, 1e5] }),
  },
  returns: array(int()),
  edges: {
    'an interval of one integer': 'intervals = [[1,1]], queries = [1] => [1]',
    'at both ends and just outside': 'intervals = [[2,4]], queries = [1,2,4,5] => [-1,3,3,-1]',
    'queries repeat and are not sorted':
      'intervals = [[1,2],[9,11]], queries = [10,2,10] => [3,2,3]',
    'several intervals end between two queries':
      'intervals = [[1,2],[1,3],[1,9]], queries = [1,5] => [2,9]',
    'the smallest interval does not end first': 'intervals = [[1,5],[5,6]], queries = [5] => [2]',
    'the widest interval':
      'intervals = [[1,10000000]], queries = [10000000,1] => [10000000,10000000]',
  },
  large: {
    'the most intervals': (random) => ({
      intervals: ints(1e5, 1, 90, random).map((left) => [left, left + random.int(0, 9)]),
      queries: range(50, 1),
    }),
    'the most queries': (random) => ({
      intervals: evenIntervals(20, 2, 4, 1),
      queries: ints(1e5, 1, 99, random),
    }),
    'many queries in nested intervals': (random) => ({
      intervals: nestedIntervals(4e4, 1),
      queries: random.shuffle(range(4e4, 1, 2)),
    }),
  },
  growth: {
    n: 'the number of intervals, and of queries',
    target: 'n log n',
    input: (n, random) => ({
      intervals: random.shuffle(nestedIntervals(n, 1)),
      queries: random.shuffle(range(n, 1, 2)),
    }),
  },
});
