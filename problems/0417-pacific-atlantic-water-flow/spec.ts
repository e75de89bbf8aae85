import {
  anyOrder,
  array,
  digitGrid,
  grid,
  gridOf,
  gridSize,
  int,
  isOnWindingPath,
  sideOf,
  spec,
} from 'interview-kata/spec';

/** Cells written as a digit for the row and one for the column, with spaces between cells. */
function cells(list: string): number[][] {
  return digitGrid(...list.split(' '));
}

/** Flat, but walled off from the Atlantic, so that a search from one cell tries them all. */
function walledPlain(side: number): { heights: number[][] } {
  return {
    heights: gridOf(side, side, (row, column) => (Math.max(row, column) === side - 1 ? 1 : 0)),
  };
}

/** A river between high walls. It touches the Pacific only at its source, in the top row. */
function walledRiver(rows: number, columns: number): { heights: number[][] } {
  const isRiver = (row: number, column: number): boolean =>
    column > 0 && column < columns - 1 && isOnWindingPath(row + 1, column - 1, columns - 2);
  return {
    heights: gridOf(rows, columns, (row, column) => (isRiver(row, column) ? rows - row : 1e5)),
  };
}

export default spec({
  entry: 'pacificAtlantic',
  params: { heights: grid(int(0, 1e5), { rows: [1, 200], columns: [1, 200] }) },
  returns: array(array(int())),
  check: anyOrder(),
  examples: [
    {
      input: { heights: digitGrid('12235', '32344', '24531', '67145', '51124') },
      output: cells('04 13 14 22 30 31 40'),
    },
    { input: { heights: [[1]] }, output: [[0, 0]] },
  ],
  edges: {
    'one row touches both oceans': { input: { heights: [[3, 0, 1e5]] }, output: cells('00 01 02') },
    'one column touches both oceans': {
      input: { heights: digitGrid('2', '0', '1') },
      output: cells('00 10 20'),
    },
    'water crosses level ground at height 0': {
      input: { heights: digitGrid('00', '00') },
      output: cells('00 01 10 11'),
    },
    'a row is not a column': {
      input: { heights: digitGrid('123', '456') },
      output: cells('02 10 11 12'),
    },
    'a pit drains nowhere': {
      input: { heights: digitGrid('555', '515', '555') },
      output: cells('00 01 02 10 12 20 21 22'),
    },
    'water does not run diagonally': {
      input: { heights: digitGrid('19', '91') },
      output: cells('01 10'),
    },
    'water winds away from the Pacific to reach it': {
      input: { heights: digitGrid('123', '894', '765') },
      output: cells('02 10 11 12 20 21 22'),
    },
  },
  random(random) {
    const highest = random.pick([1, 2, 3, 5, 12, 1e5]);
    return { heights: gridOf(...gridSize(200, random), () => random.int(0, highest)) };
  },
  large: {
    'a walled plain has countless routes': () => walledPlain(30),
    'rough ground': (random) => ({ heights: gridOf(30, 200, () => random.int(0, 1e5)) }),
    'level ground': () => ({ heights: gridOf(200, 10, () => 7) }),
    'a river winds down to the Atlantic': () => walledRiver(200, 5),
  },
  growth: {
    n: 'the number of cells',
    target: 'n',
    input: (n) => walledPlain(sideOf(n)),
    sizes: [64, 65_536],
  },
});
