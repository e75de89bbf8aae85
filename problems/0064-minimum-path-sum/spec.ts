import { grid, gridOf, int, sideOf, spec } from 'interview-kata/spec';

export default spec({
  entry: 'minPathSum',
  params: { grid: grid(int(0, 200), { rows: [1, 200], columns: [1, 200] }) },
  returns: int(),
  examples: [
    {
      input: {
        grid: [
          [1, 3, 1],
          [1, 5, 1],
          [4, 2, 1],
        ],
      },
      output: 7,
    },
    {
      input: {
        grid: [
          [1, 2, 3],
          [4, 5, 6],
        ],
      },
      output: 12,
    },
  ],
  edges: {
    'one cell is counted once': { input: { grid: [[5]] }, output: 5 },
    'one row': { input: { grid: [[1, 2, 3]] }, output: 6 },
    'one column': { input: { grid: [[1], [2], [3]] }, output: 6 },
    'the cheaper next cell leads to a dearer path': {
      input: {
        grid: [
          [1, 2, 1],
          [1, 9, 1],
          [9, 9, 1],
        ],
      },
      output: 6,
    },
    'no diagonal moves': {
      input: {
        grid: [
          [1, 9],
          [9, 1],
        ],
      },
      output: 11,
    },
    'a free path costs 0, which is falsy': {
      input: {
        grid: [
          [0, 0],
          [7, 0],
        ],
      },
      output: 0,
    },
    'no moves upwards, though they would be cheaper': {
      input: {
        grid: [
          [0, 9, 0, 0, 0],
          [0, 9, 0, 9, 0],
          [0, 0, 0, 9, 0],
        ],
      },
      output: 9,
    },
  },
  large: {
    'random costs': (random) => ({ grid: gridOf(200, 200, () => random.int(0, 200)) }),
    'every path has the greatest cost': () => ({ grid: gridOf(200, 200, () => 200) }),
    'every path is free': () => ({ grid: gridOf(120, 200, () => 0) }),
  },
  growth: {
    n: 'cells',
    target: 'n',
    input: (n, random) => ({ grid: gridOf(sideOf(n), sideOf(n), () => random.int(0, 200)) }),
  },
});
