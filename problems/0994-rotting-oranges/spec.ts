import { grid, gridOf, int, isOnWindingPath, sideOf, spec } from 'interview-kata/spec';

/** Oranges where `hasOrange` says, of which only the one at the top left is rotten. */
function rotsFromCorner(
  side: number,
  hasOrange: (row: number, column: number) => boolean,
): { grid: number[][] } {
  return {
    grid: gridOf(side, side, (row, column) =>
      row + column === 0 ? 2 : Number(hasOrange(row, column)),
    ),
  };
}

function windingLine(side: number): { grid: number[][] } {
  return rotsFromCorner(side, (row, column) => isOnWindingPath(row, column, side));
}

export default spec({
  entry: 'orangesRotting',
  params: { grid: grid(int(0, 2), { rows: [1, 10], columns: [1, 10] }) },
  returns: int(),
  edges: {
    'an empty crate takes no time': 'grid = [[0]] => 0',
    'nothing is rotten': 'grid = [[1]] => -1',
    'everything is rotten already': 'grid = [[2,2],[2,2]] => 0',
    'rot spreads from both ends at once': 'grid = [[2,1,1,1,1,2]] => 2',
    'rot moves one cell a minute': 'grid = [[2],[1],[1],[1]] => 3',
    'rot spreads up and left': 'grid = [[1,1],[1,2]] => 2',
    'rot does not cross a corner': 'grid = [[2,0],[0,1]] => -1',
    'the slower of two separate groups decides': 'grid = [[1,1,1,2,0,2,1]] => 3',
    'rot goes round a gap': 'grid = [[2,0,1],[1,1,1]] => 4',
  },
  large: {
    'a full crate rots from one corner': () => rotsFromCorner(10, () => true),
    'one winding line of oranges': () => windingLine(10),
    'the far corner is cut off': () => rotsFromCorner(10, (row, column) => row + column !== 17),
  },
  growth: {
    n: 'the number of cells',
    target: 'n',
    input: (n) => windingLine(sideOf(n)),
    sizes: [256, 65_536],
  },
});
