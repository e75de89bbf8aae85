import { boolean, grid, gridOf, int, isSorted, sorted, spec, targetFor } from 'interview-kata/spec';

function transposed(matrix: number[][]): number[][] {
  return gridOf(matrix[0].length, matrix.length, (row, column) => matrix[column][row]);
}

/** Even values and an odd target, which nearly every row and column straddles. */
function missAlongTheDiagonal(side: number): { matrix: number[][]; target: number } {
  return { matrix: gridOf(side, side, (row, column) => 2 * (row + column)), target: 2 * side - 1 };
}

export default spec({
  entry: 'searchMatrix',
  params: {
    matrix: grid(int(-1e9, 1e9), { rows: [1, 300], columns: [1, 300] }),
    target: int(-1e9, 1e9),
  },
  rules: {
    'each row is in non-decreasing order': ({ matrix }) => matrix.every((row) => isSorted(row)),
    'each column is in non-decreasing order': ({ matrix }) =>
      transposed(matrix).every((column) => isSorted(column)),
  },
  returns: boolean(),
  edges: {
    'one cell, and it is zero': 'matrix = [[0]], target = 0 => true',
    'below every value': 'matrix = [[1,1]], target = 0 => false',
    'above every value': 'matrix = [[1],[1]], target = 2 => false',
    'the bottom left corner': 'matrix = [[1,4],[2,5]], target = 2 => true',
    'the top right corner': 'matrix = [[1,4],[2,5]], target = 4 => true',
    'the walk passes a zero': 'matrix = [[-2,0],[-1,3]], target = -1 => true',
    'the least value': { input: { matrix: [[-1e9, 0, 1e9]], target: -1e9 }, output: true },
    'the greatest value': 'matrix = [[-1000000000],[0],[1000000000]], target = 1000000000 => true',
  },
  random(random, draw) {
    // Sorting the rows leaves sorted columns sorted.
    const matrix = transposed(transposed(draw().matrix).map(sorted)).map(sorted);
    return { matrix, target: targetFor(matrix.flat(), -1e9, 1e9, random) };
  },
  large: {
    'the target is missing from every row': () => missAlongTheDiagonal(300),
    'one copy hides on the diagonal': (random) => {
      const { matrix, target } = missAlongTheDiagonal(300);
      const row = random.int(100, 200);
      matrix[row][299 - row] = target;
      return { matrix, target };
    },
  },
  growth: {
    n: 'the side of a square matrix',
    target: 'n',
    input: missAlongTheDiagonal,
    sizes: [8, 512],
  },
});
