import { grid, gridOf, int, sideOf, spec } from 'interview-kata/spec';

export default spec({
  entry: 'minPathSum',
  params: { grid: grid(int(0, 200), { rows: [1, 200], columns: [1, 200] }) },
  returns: int(),
  edges: {
    'one cell is counted once': 'grid = [[5]] => 5',
    'one row': 'grid = [[1,2,3]] => 6',
    'one column': 'grid = [[1],[2],[3]] => 6',
    'the cheaper next cell leads to a dearer path': 'grid = [[1,2,1],[1,9,1],[9,9,1]] => 6',
    'no diagonal moves': 'grid = [[1,9],[9,1]] => 11',
    'a free path costs 0, which is falsy': 'grid = [[0,0],[7,0]] => 0',
    'no moves upwards, though they would be cheaper':
      'grid = [[0,9,0,0,0],[0,9,0,9,0],[0,0,0,9,0]] => 9',
  },
  large: {
    'random costs': (random) => ({ grid: gridOf(200, 200, () => random.int(0, 200)) }),
    'every path has the greatest cost': () => ({ grid: gridOf(200, 200, () => 200) }),
    'every path is free': () => ({ grid: gridOf(120, 200, () => 0) }),
  },
  growth: {
    n: 'cells',
    target: 'n',
    input: (n, random) => ({ grid: gridOf(sideOf(n), sideOf(n), () => random.int(0, 200)) }),
  },
});
