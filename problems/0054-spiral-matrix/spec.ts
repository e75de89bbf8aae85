import { array, grid, gridOf, int, sideOf, spec } from 'interview-kata/spec';

function numbered(rows: number, columns: number): { matrix: number[][] } {
  return { matrix: gridOf(rows, columns, (row, column) => row * columns + column) };
}

export default spec({
  entry: 'spiralOrder',
  params: { matrix: grid(int(-100, 100), { rows: [1, 10], columns: [1, 10] }) },
  returns: array(int()),
  examples: [
    {
      input: {
        matrix: [
          [1, 2, 3],
          [4, 5, 6],
          [7, 8, 9],
        ],
      },
      output: [1, 2, 3, 6, 9, 8, 7, 4, 5],
    },
    {
      input: {
        matrix: [
          [1, 2, 3, 4],
          [5, 6, 7, 8],
          [9, 10, 11, 12],
        ],
      },
      output: [1, 2, 3, 4, 8, 12, 11, 10, 9, 5, 6, 7],
    },
  ],
  edges: {
    'one cell': { input: { matrix: [[7]] }, output: [7] },
    'one row is not read back': { input: { matrix: [[1, 2, 3]] }, output: [1, 2, 3] },
    'one column is not read back': { input: { matrix: [[1], [2], [3]] }, output: [1, 2, 3] },
    'a column is left in the middle': {
      input: numbered(5, 3),
      output: [0, 1, 2, 5, 8, 11, 14, 13, 12, 9, 6, 3, 4, 7, 10],
    },
    'no value is free to mean visited': {
      input: {
        matrix: [
          [1, 0, -1],
          [-100, 0, 100],
        ],
      },
      output: [1, 0, -1, 100, 0, -100],
    },
    'equal values are different cells': {
      input: {
        matrix: [
          [4, 4],
          [4, 4],
        ],
      },
      output: [4, 4, 4, 4],
    },
  },
  random: (random) => ({
    matrix: gridOf(random.length(1, 10), random.length(1, 10), () => random.value(-100, 100)),
  }),
  large: {
    'the largest square': () => numbered(10, 10),
    wide: () => numbered(7, 10),
    tall: () => numbered(10, 7),
  },
  growth: { n: 'the number of cells', target: 'n', input: (n) => numbered(sideOf(n), sideOf(n)) },
});
