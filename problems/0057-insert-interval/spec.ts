import { array, evenIntervals, int, interval, separateIntervals, spec } from 'interview-kata/spec';

export default spec({
  entry: 'insert',
  params: {
    intervals: array(interval(0, 1e5), { length: [0, 1e4], sorted: true }),
    newInterval: interval(0, 1e5),
  },
  rules: {
    'no two of the intervals overlap': ({ intervals }) =>
      intervals.every(([start], index) => index === 0 || intervals[index - 1][1] < start),
  },
  returns: array(array(int())),
  edges: {
    'the list is empty': 'intervals = [], newInterval = [5,7] => [[5,7]]',
    'a point at zero goes first': 'intervals = [[1,5]], newInterval = [0,0] => [[0,0],[1,5]]',
    'it goes last, and 9 sorts before 10':
      'intervals = [[9,9]], newInterval = [10,11] => [[9,9],[10,11]]',
    'it fits in a gap': 'intervals = [[1,2],[5,6]], newInterval = [3,4] => [[1,2],[3,4],[5,6]]',
    'it touches both neighbours': 'intervals = [[1,2],[5,6]], newInterval = [2,5] => [[1,6]]',
    'it is inside another': 'intervals = [[1,8]], newInterval = [3,4] => [[1,8]]',
    'it swallows everything':
      'intervals = [[0,0],[100000,100000]], newInterval = [0,100000] => [[0,100000]]',
  },
  random(random) {
    const intervals = separateIntervals(random.length(0, 1e4), 0, 1, random);
    const start = random.int(0, (intervals.at(-1)?.[1] ?? 5) + 3);
    return { intervals, newInterval: [start, start + random.int(0, random.pick([1, 4, 8, 20]))] };
  },
  large: {
    'it goes before them all': () => ({
      intervals: evenIntervals(1e4, 5, 10, 5),
      newInterval: [0, 4],
    }),
    'it swallows all but the ends': () => ({
      intervals: evenIntervals(1e4, 5, 10),
      newInterval: [15, 99_980],
    }),
    'it goes after them all': () => ({
      intervals: evenIntervals(1e4, 5, 10),
      newInterval: [1e5, 1e5],
    }),
  },
  growth: {
    n: 'intervals.length',
    target: 'n',
    input: (n) => ({ intervals: evenIntervals(n, 1, 4), newInterval: [n, 3 * n] }),
  },
});
