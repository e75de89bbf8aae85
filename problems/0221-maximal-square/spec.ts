import {
  char,
  charGrid,
  grid,
  gridOf,
  gridSize,
  int,
  repeated,
  sideOf,
  spec,
  type Random,
} from 'interview-kata/spec';

/** A few blocks of ones. Random cells seldom make a long block that holds only a small square. */
function blocksOf(rows: number, columns: number, random: Random): string[][] {
  const matrix = gridOf(rows, columns, () => '0');
  for (let count = random.int(2, 4); count > 0; count--) {
    const [height, width] = [random.int(1, rows), random.int(1, columns)];
    const [top, left] = [random.int(0, rows - height), random.int(0, columns - width)];
    for (const row of matrix.slice(top, top + height)) row.fill('1', left, left + width);
  }
  return matrix;
}

export default spec({
  entry: 'maximalSquare',
  params: { matrix: grid(char('01'), { rows: [1, 300], columns: [1, 300] }) },
  returns: int(),
  edges: {
    'one cell': 'matrix = [["1"]] => 1',
    'one row': { input: { matrix: charGrid('0111') }, output: 1 },
    'the only one is in the first column': { input: { matrix: charGrid('00', '10') }, output: 1 },
    'the top left corner is missing': { input: { matrix: charGrid('01', '11') }, output: 1 },
    'a hole in the middle': { input: { matrix: charGrid('111', '101', '111') }, output: 1 },
    'the area, not the side': { input: { matrix: charGrid('111', '111', '111') }, output: 9 },
    'a larger rectangle above the square':
      'matrix = [["1","1","1","1","1"],["0","0","0","0","0"],["1","1","0","0","0"],["1","1","0","0","0"]] => 4',
    'a larger rectangle with two towers, above the square': {
      input: {
        matrix: charGrid(
          '1110111',
          ...repeated(4, '1111111'),
          '0000000',
          ...repeated(5, '1111100'),
        ),
      },
      output: 25,
    },
    'a larger rectangle below the square':
      'matrix = [["1","1","0","0","0"],["1","1","0","0","0"],["0","0","0","0","0"],["1","1","1","1","1"]] => 4',
  },
  random(random) {
    if (random.chance(0.3)) return { matrix: blocksOf(...gridSize(300, random), random) };
    const share = random.pick([0.5, 0.75, 0.85, 0.95]);
    return { matrix: gridOf(...gridSize(300, random), () => (random.chance(share) ? '1' : '0')) };
  },
  large: {
    'only ones': () => ({ matrix: gridOf(300, 300, () => '1') }),
    'long thin blocks all round a small square': () => ({
      matrix: gridOf(300, 300, (row, column) => {
        const fromEdge = Math.min(row, column, 299 - row, 299 - column);
        return fromEdge < 9 || fromEdge >= 145 ? '1' : '0';
      }),
    }),
    'many holes, and many blocks of nearly the same size': (random) => ({
      matrix: gridOf(300, 300, () => (random.chance(0.1) ? '0' : '1')),
    }),
    'a few holes': (random) => ({
      matrix: gridOf(300, 300, () => (random.chance(0.002) ? '0' : '1')),
    }),
  },
  slowReferences: ['solution1'],
  growth: {
    n: 'the number of cells',
    target: 'n',
    input: (n) => ({ matrix: gridOf(sideOf(n), sideOf(n), () => '1') }),
  },
});
