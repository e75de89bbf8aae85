import { grid, gridOf, int, INT32_MAX, sideOf, spec } from 'interview-kata/spec';

/** Every path that goes right and down is increasing. */
function slope(side: number): { matrix: number[][] } {
  return { matrix: gridOf(side, side, (row, column) => row + column) };
}

function snake(side: number, valueAt: (step: number) => number): { matrix: number[][] } {
  return {
    matrix: gridOf(side, side, (row, column) =>
      valueAt(row * side + (row % 2 ? side - 1 - column : column)),
    ),
  };
}

export default spec({
  entry: 'longestIncreasingPath',
  params: { matrix: grid(int(0, INT32_MAX), { rows: [1, 200], columns: [1, 200] }) },
  returns: int(),
  edges: {
    'equal values do not increase': 'matrix = [[7,7],[7,7]] => 1',
    'the extreme values': { input: { matrix: [[INT32_MAX, 0]] }, output: 2 },
    'a spiral uses all four directions': 'matrix = [[1,2,3],[8,9,4],[7,6,5]] => 9',
    'no diagonal moves': 'matrix = [[1,3],[3,2]] => 2',
    'the path does not start at the smallest value': 'matrix = [[0,9,1,2,3]] => 3',
  },
  large: {
    'countless increasing paths': () => slope(200),
    'one rising path through every cell': () => snake(200, (step) => step),
    'one falling path through every cell': () => snake(100, (step) => 1e4 - step),
  },
  growth: { n: 'the number of cells', target: 'n', input: (n) => slope(sideOf(n)) },
});
