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
  examples: [
    {
      input: {
        intervals: [
          [1, 3],
          [6, 9],
        ],
        newInterval: [2, 5],
      },
      output: [
        [1, 5],
        [6, 9],
      ],
    },
    {
      input: {
        intervals: [
          [1, 2],
          [3, 5],
          [6, 7],
          [8, 10],
          [12, 16],
        ],
        newInterval: [4, 8],
      },
      output: [
        [1, 2],
        [3, 10],
        [12, 16],
      ],
    },
  ],
  edges: {
    'the list is empty': { input: { intervals: [], newInterval: [5, 7] }, output: [[5, 7]] },
    'a point at zero goes first': {
      input: { intervals: [[1, 5]], newInterval: [0, 0] },
      output: [
        [0, 0],
        [1, 5],
      ],
    },
    'it goes last, and 9 sorts before 10': {
      input: { intervals: [[9, 9]], newInterval: [10, 11] },
      output: [
        [9, 9],
        [10, 11],
      ],
    },
    'it fits in a gap': {
      input: {
        intervals: [
          [1, 2],
          [5, 6],
        ],
        newInterval: [3, 4],
      },
      output: [
        [1, 2],
        [3, 4],
        [5, 6],
      ],
    },
    'it touches both neighbours': {
      input: {
        intervals: [
          [1, 2],
          [5, 6],
        ],
        newInterval: [2, 5],
      },
      output: [[1, 6]],
    },
    'it is inside another': {
      input: { intervals: [[1, 8]], newInterval: [3, 4] },
      output: [[1, 8]],
    },
    'it swallows everything': {
      input: {
        intervals: [
          [0, 0],
          [1e5, 1e5],
        ],
        newInterval: [0, 1e5],
      },
      output: [[0, 1e5]],
    },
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
