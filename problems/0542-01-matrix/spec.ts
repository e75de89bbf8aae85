import { grid, gridOf, int, sideOf, spec } from 'interview-kata/spec';

function oneZero(rows: number, columns: number, index: number): { mat: number[][] } {
  return { mat: gridOf(rows, columns, (row, column) => Number(row * columns + column !== index)) };
}

export default spec({
  entry: 'updateMatrix',
  params: { mat: grid(int(0, 1), { rows: [1, 1e4], columns: [1, 1e4] }) },
  returns: grid(int()),
  rules: {
    'there are at most 10^4 cells': ({ mat }) => mat.length * mat[0].length <= 1e4,
    'at least one cell is 0': ({ mat }) => mat.some((cells) => cells.includes(0)),
  },
  edges: {
    'one cell': 'mat = [[0]] => [[0]]',
    'the zero comes last': 'mat = [[1,1,1,0]] => [[3,2,1,0]]',
    'a diagonal is two steps': 'mat = [[1,0],[1,1]] => [[1,0],[2,1]]',
    'the second zero is nearer': 'mat = [[0,1,1,1,0]] => [[0,1,2,1,0]]',
  },
  large: {
    'one row, and the zero is last': () => oneZero(1, 1e4, 9999),
    'one column, and the zero is first': () => oneZero(1e4, 1, 0),
    'a square with a zero in one corner': () => oneZero(100, 100, 99),
    'half of the cells are zeros': () => ({ mat: gridOf(100, 100, (row) => Number(row >= 50)) }),
  },
  growth: {
    n: 'the number of cells',
    target: 'n',
    input: (n) => ({ mat: gridOf(sideOf(n), sideOf(n), (row) => Number(row >= sideOf(n) / 2)) }),
    sizes: [64, 65_536],
  },
});
