import {
  char,
  charGrid,
  grid,
  gridOf,
  int,
  isOnWindingPath,
  sideOf,
  spec,
} from 'interview-kata/spec';

function mapOf(
  rows: number,
  columns: number,
  isLand: (row: number, column: number) => boolean,
): { grid: string[][] } {
  return { grid: gridOf(rows, columns, (row, column) => (isLand(row, column) ? '1' : '0')) };
}

export default spec({
  entry: 'numIslands',
  params: { grid: grid(char('01'), { rows: [1, 300], columns: [1, 300] }) },
  returns: int(),
  edges: {
    'the string "0" is water, though it is truthy': 'grid = [["0"]] => 0',
    'one cell of land': 'grid = [["1"]] => 1',
    'one row': { input: { grid: charGrid('10110') }, output: 2 },
    'one column': { input: { grid: charGrid('1', '0', '1', '1') }, output: 2 },
    'corners do not join': { input: { grid: charGrid('101', '010', '101') }, output: 5 },
    'an island turns back up': { input: { grid: charGrid('101', '111') }, output: 1 },
    'an island turns back left': { input: { grid: charGrid('01', '11') }, output: 1 },
    'the end of a row does not touch the start of the next':
      'grid = [["0","0","1"],["1","0","0"]] => 2',
    'an island in a lake in an island': {
      input: { grid: charGrid('11111', '10001', '10101', '10001', '11111') },
      output: 2,
    },
    'row 1, column 11 is not row 11, column 1': {
      input: mapOf(12, 12, (row, column) => row * column === 11),
      output: 2,
    },
  },
  large: {
    'all land': () => mapOf(300, 300, () => true),
    'one winding island': () => mapOf(300, 100, (row, column) => isOnWindingPath(row, column, 100)),
    'a chessboard of islands': () => mapOf(100, 300, (row, column) => (row + column) % 2 === 0),
    'ragged coasts': (random) => mapOf(100, 300, () => random.chance(0.6)),
  },
  growth: {
    n: 'the number of cells',
    target: 'n',
    // One vast island above, and as many small ones as fit below.
    input(n) {
      const side = sideOf(n);
      return mapOf(side, side, (row, column) => row < side / 2 || (row + column) % 2 === 0);
    },
    sizes: [256, 131_072],
  },
});
