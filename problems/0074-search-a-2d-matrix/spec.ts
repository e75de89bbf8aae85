import {
  boolean,
  grid,
  gridOf,
  int,
  isSorted,
  sideOf,
  sorted,
  spec,
  targetFor,
} from 'interview-kata/spec';

function evenNumbers(side: number, first: number): number[][] {
  return gridOf(side, side, (row, column) => first + 2 * (row * side + column));
}

export default spec({
  entry: 'searchMatrix',
  params: {
    matrix: grid(int(-1e4, 1e4), { rows: [1, 100], columns: [1, 100] }),
    target: int(-1e4, 1e4),
  },
  rules: {
    'each row is in non-decreasing order': ({ matrix }) => matrix.every((row) => isSorted(row)),
    'each row starts above the end of the row before': ({ matrix }) =>
      matrix.every((row, index) => index === 0 || row[0] > matrix[index - 1].at(-1)!),
  },
  returns: boolean(),
  edges: {
    'one cell, and it is zero': 'matrix = [[0]], target = 0 => true',
    'below every value': 'matrix = [[1]], target = 0 => false',
    'above every value': 'matrix = [[1],[3]], target = 4 => false',
    'the end of a single row': 'matrix = [[1,3,5]], target = 5 => true',
    'the end of a single column': 'matrix = [[1],[3],[5]], target = 5 => true',
    'the target opens a row': 'matrix = [[1,2],[4,5]], target = 4 => true',
    'the target falls between rows': 'matrix = [[1,2],[4,5]], target = 3 => false',
    'a row may repeat a value': 'matrix = [[1,1,2]], target = 2 => true',
    'the least value': { input: { matrix: [[-1e4, 1e4]], target: -1e4 }, output: true },
    'the greatest value': { input: { matrix: [[-1e4], [1e4]], target: 1e4 }, output: true },
  },
  random(random, draw) {
    const drawn = draw().matrix;
    const [rows, columns] = [drawn.length, drawn[0].length];
    const values = sorted(random.distinct(rows * columns, -1e4, 1e4));
    const matrix = gridOf(rows, columns, (row, column) => values[row * columns + column]);
    // Copying over a value makes a tie in the row, and leaves a gap to search for.
    for (const row of matrix) {
      for (let column = 1; column < columns; column++) {
        if (random.chance(0.2)) row[column] = row[column - 1];
      }
    }
    return { matrix, target: targetFor(values, -1e4, 1e4, random) };
  },
  large: {
    'the last cell': () => ({ matrix: evenNumbers(100, -1e4), target: 9998 }),
    'a cell in the interior': () => ({ matrix: evenNumbers(100, -1e4), target: 3334 }),
    'a gap in the last row': () => ({ matrix: evenNumbers(100, -1e4), target: 9901 }),
  },
  growth: {
    n: 'the number of cells',
    target: 'log n',
    input(n) {
      const matrix = evenNumbers(sideOf(n), 0);
      // A gap far from every side, so that no scan meets it early.
      const index = Math.floor((2 * matrix.length) / 3);
      return { matrix, target: matrix[index][index] + 1 };
    },
  },
});
