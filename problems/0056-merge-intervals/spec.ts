import {
  anyOrder,
  array,
  crowdedIntervals,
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
  examples: [
    {
      input: {
        intervals: [
          [1, 3],
          [2, 6],
          [8, 10],
          [15, 18],
        ],
      },
      output: [
        [1, 6],
        [8, 10],
        [15, 18],
      ],
    },
    {
      input: {
        intervals: [
          [1, 4],
          [4, 5],
        ],
      },
      output: [[1, 5]],
    },
    {
      input: {
        intervals: [
          [4, 7],
          [1, 4],
        ],
      },
      output: [[1, 7]],
    },
  ],
  edges: {
    'a single point at zero': { input: { intervals: [[0, 0]] }, output: [[0, 0]] },
    'one interval is inside another': {
      input: {
        intervals: [
          [1, 5],
          [2, 3],
        ],
      },
      output: [[1, 5]],
    },
    'consecutive integers leave a gap': {
      input: {
        intervals: [
          [1, 2],
          [3, 4],
        ],
      },
      output: [
        [1, 2],
        [3, 4],
      ],
    },
    'equal points merge': {
      input: {
        intervals: [
          [2, 2],
          [1, 1],
          [2, 2],
        ],
      },
      output: [
        [1, 1],
        [2, 2],
      ],
    },
    'the last interval bridges the others': {
      input: {
        intervals: [
          [2, 3],
          [4, 5],
          [6, 7],
          [1, 8],
        ],
      },
      output: [[1, 8]],
    },
    '9 sorts before 10': {
      input: {
        intervals: [
          [9, 9],
          [10, 11],
        ],
      },
      output: [
        [9, 9],
        [10, 11],
      ],
    },
    'the whole range': {
      input: {
        intervals: [
          [1e4, 1e4],
          [0, 1e4],
        ],
      },
      output: [[0, 1e4]],
    },
  },
  random: (random) => ({ intervals: crowdedIntervals(random.length(1, 1e4), [0, 1e4], 0, random) }),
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
