import { grid, gridOf, inPlace, int, type Random, sideOf, spec } from 'interview-kata/spec';

function boardOf(rows: number, columns: number, density: number, random: Random): number[][] {
  return gridOf(rows, columns, () => Number(random.chance(density)));
}

export default spec({
  entry: 'gameOfLife',
  params: { board: grid(int(0, 1), { rows: [1, 25], columns: [1, 25] }) },
  returns: inPlace('board', grid(int())),
  edges: {
    'a lone cell dies': 'board = [[1]] => [[0]]',
    'a dead cell stays dead': 'board = [[0]] => [[0]]',
    'one row': 'board = [[1,1,1]] => [[0,1,0]]',
    'one column': 'board = [[1],[1],[1]] => [[0],[1],[0]]',
    'two neighbours are too few for a birth': 'board = [[1,0,1]] => [[0,0,0]]',
    'a cell that dies still counts as a neighbour':
      'board = [[0,1,0],[0,1,0],[0,1,0]] => [[0,0,0],[1,1,1],[0,0,0]]',
    'crowded cells die': 'board = [[1,1,1],[1,1,1],[1,1,1]] => [[1,0,1],[0,0,0],[1,0,1]]',
    'four neighbours are too many for a birth':
      'board = [[1,0,1],[0,0,0],[1,0,1]] => [[0,0,0],[0,0,0],[0,0,0]]',
  },
  large: {
    'many births and deaths': (random) => ({ board: boardOf(25, 25, 0.4, random) }),
    'every cell is alive': () => ({ board: gridOf(25, 25, () => 1) }),
  },
  growth: {
    n: 'the number of cells',
    target: 'n',
    input: (n, random) => ({ board: boardOf(sideOf(n), sideOf(n), 0.4, random) }),
  },
  restrictions: { followUpSpace: '1' },
});
