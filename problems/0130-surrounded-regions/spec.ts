import {
  char,
  charGrid,
  grid,
  gridOf,
  inPlace,
  mazeOf,
  sideOf,
  spec,
  string,
} from 'interview-kata/spec';

export default spec({
  entry: 'solve',
  params: { board: grid(char('XO'), { rows: [1, 200], columns: [1, 200] }) },
  returns: inPlace('board', grid(string())),
  edges: {
    'one row is all border': { input: { board: charGrid('OXO') }, output: charGrid('OXO') },
    'corners do not join':
      'board = [["O","X","O"],["X","O","X"],["O","X","O"]] => [["O","X","O"],["X","X","X"],["O","X","O"]]',
    'a region escapes to the right': {
      input: { board: charGrid('XXXX', 'XOOO', 'XXXX') },
      output: charGrid('XXXX', 'XOOO', 'XXXX'),
    },
    'a region escapes downwards': {
      input: { board: charGrid('XXX', 'XOX', 'XOX', 'XOX') },
      output: charGrid('XXX', 'XOX', 'XOX', 'XOX'),
    },
  },
  random(random) {
    const [rows, columns] = [random.length(3, 9), random.length(3, 9)];
    // A border that is mostly closed leaves regions to capture.
    const shareAt = (row: number, column: number): number =>
      row % (rows - 1) === 0 || column % (columns - 1) === 0 ? 0.2 : 0.6;
    return {
      board: gridOf(rows, columns, (row, column) =>
        random.chance(shareAt(row, column)) ? 'O' : 'X',
      ),
    };
  },
  large: {
    'one open region': () => ({ board: gridOf(200, 200, () => 'O') }),
    'one surrounded region': () => ({
      board: gridOf(200, 200, (row, column) => (row % 199 && column % 199 ? 'O' : 'X')),
    }),
    'a maze with one way out': (random) => {
      const maze = mazeOf(197, 'X', 'O', random);
      const board = gridOf(199, 199, (row, column) => maze[row - 1]?.[column - 1] ?? 'X');
      board[0][1] = 'O';
      return { board };
    },
    'many regions': (random) => ({ board: gridOf(100, 200, () => random.pick('XO')) }),
  },
  growth: {
    n: 'the number of cells',
    target: 'n',
    input: (n) => ({ board: gridOf(sideOf(n), sideOf(n), () => 'O') }),
    sizes: [64, 32_768],
  },
});
