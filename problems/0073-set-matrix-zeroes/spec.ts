import {
  grid,
  gridOf,
  inPlace,
  int,
  INT32_MAX,
  INT32_MIN,
  sideOf,
  spec,
} from 'interview-kata/spec';

/** Half of the rows and half of the columns must be cleared, each for many reasons. */
function manyZeros(side: number): { matrix: number[][] } {
  return { matrix: gridOf(side, side, (row, column) => (row % 2 && column % 2 ? 0 : 1)) };
}

export default spec({
  entry: 'setZeroes',
  params: { matrix: grid(int(INT32_MIN, INT32_MAX), { rows: [1, 200], columns: [1, 200] }) },
  returns: inPlace('matrix', grid(int())),
  edges: {
    'no zero': 'matrix = [[5]] => [[5]]',
    'one row': 'matrix = [[1,0,3]] => [[0,0,0]]',
    'one column': 'matrix = [[1],[0],[3]] => [[0],[0],[0]]',
    'a zero in the first row spares the first column': 'matrix = [[1,0],[2,3]] => [[0,0],[2,0]]',
    'a zero in the first column spares the first row': 'matrix = [[1,2],[0,3]] => [[0,2],[0,0]]',
    'a zero in the corner clears both': 'matrix = [[0,1],[2,3]] => [[0,0],[0,3]]',
    'two zeros share a row': 'matrix = [[1,2,3],[4,0,0]] => [[1,0,0],[0,0,0]]',
    'no 32-bit integer is free to be a mark': {
      input: {
        matrix: [
          [0, 1, 1, 1, 1, 1],
          [1, -1, INT32_MIN, INT32_MAX, -1e6, -1e9],
        ],
      },
      output: [
        [0, 0, 0, 0, 0, 0],
        [0, -1, INT32_MIN, INT32_MAX, -1e6, -1e9],
      ],
    },
  },
  random(random) {
    const [rows, columns] = [random.length(1, 8), random.length(1, 8)];
    const matrix = gridOf(rows, columns, () => random.value(INT32_MIN, INT32_MAX) || 1);
    // Only a few zeros, or every answer would be blank.
    for (let zeros = random.pick([0, 1, 1, 1, 2, 2, 3]); zeros > 0; zeros--) {
      random.pick(matrix)[random.int(0, columns - 1)] = 0;
    }
    return { matrix };
  },
  large: {
    'a few zeros, past what 32 bits can flag': (random) => ({
      matrix: gridOf(200, 200, () => (random.chance(0.001) ? 0 : random.int(1, 999))),
    }),
    'thousands of zeros': () => manyZeros(200),
  },
  growth: { n: 'the number of cells', target: 'n', input: (n) => manyZeros(sideOf(n)) },
  restrictions: { followUpSpace: '1' },
});
