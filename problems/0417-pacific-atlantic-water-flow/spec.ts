import {
  anyOrder,
  array,
  grid,
  gridOf,
  int,
  isOnWindingPath,
  sideOf,
  spec,
} from 'interview-kata/spec';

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
  edges: {
    'one row touches both oceans': 'heights = [[3,0,100000]] => [[0,0],[0,1],[0,2]]',
    'one column touches both oceans': 'heights = [[2],[0],[1]] => [[0,0],[1,0],[2,0]]',
    'water crosses level ground at height 0':
      'heights = [[0,0],[0,0]] => [[0,0],[0,1],[1,0],[1,1]]',
    'a row is not a column': 'heights = [[1,2,3],[4,5,6]] => [[0,2],[1,0],[1,1],[1,2]]',
    'a pit drains nowhere':
      'heights = [[5,5,5],[5,1,5],[5,5,5]] => [[0,0],[0,1],[0,2],[1,0],[1,2],[2,0],[2,1],[2,2]]',
    'water does not run diagonally': 'heights = [[1,9],[9,1]] => [[0,1],[1,0]]',
    'water winds away from the Pacific to reach it':
      'heights = [[1,2,3],[8,9,4],[7,6,5]] => [[0,2],[1,0],[1,1],[1,2],[2,0],[2,1],[2,2]]',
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
