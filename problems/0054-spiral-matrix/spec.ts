import { array, grid, gridOf, int, sideOf, spec } from 'interview-kata/spec';

function numbered(rows: number, columns: number): { matrix: number[][] } {
  return { matrix: gridOf(rows, columns, (row, column) => row * columns + column) };
}

export default spec({
  entry: 'spiralOrder',
  params: { matrix: grid(int(-100, 100), { rows: [1, 10], columns: [1, 10] }) },
  returns: array(int()),
  edges: {
    'one cell': 'matrix = [[7]] => [7]',
    'one row is not read back': 'matrix = [[1,2,3]] => [1,2,3]',
    'one column is not read back': 'matrix = [[1],[2],[3]] => [1,2,3]',
    'a column is left in the middle':
      'matrix = [[0,1,2],[3,4,5],[6,7,8],[9,10,11],[12,13,14]] => [0,1,2,5,8,11,14,13,12,9,6,3,4,7,10]',
    'no value is free to mean visited': 'matrix = [[1,0,-1],[-100,0,100]] => [1,0,-1,100,0,-100]',
    'equal values are different cells': 'matrix = [[4,4],[4,4]] => [4,4,4,4]',
  },
  large: {
    'the largest square': () => numbered(10, 10),
    wide: () => numbered(7, 10),
    tall: () => numbered(10, 7),
  },
  growth: { n: 'the number of cells', target: 'n', input: (n) => numbered(sideOf(n), sideOf(n)) },
});
