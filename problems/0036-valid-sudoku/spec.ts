import { boolean, char, grid, gridOf, type Random, range, spec } from 'interview-kata/spec';

type Placement = [row: number, column: number, digit: string];

const SYMBOLS = '123456789';

function boardWith(...placements: Placement[]): { board: string[][] } {
  const board = gridOf(9, 9, () => '.');
  for (const [row, column, digit] of placements) board[row][column] = digit;
  return { board };
}

function solvedBoard(random: Random): string[][] {
  const digits = random.shuffle([...SYMBOLS]);
  // Lines may be shuffled within their group of three, and so may the groups.
  const lines = (): number[] =>
    random.shuffle([0, 3, 6]).flatMap((first) => random.shuffle(range(3, first)));
  const [rows, columns] = [lines(), lines()];
  return rows.map((row) =>
    columns.map((column) => digits[(3 * row + Math.floor(row / 3) + column) % 9]),
  );
}

const boxOf = (row: number, column: number): number =>
  3 * Math.floor(row / 3) + Math.floor(column / 3);

/** Writes the digit in more cells, wherever that makes no new repeat. */
function addHarmlessCopies(board: string[][], digit: string, random: Random): void {
  const cells = range(81).map((index) => [Math.floor(index / 9), index % 9]);
  const copies = cells.filter(([row, column]) => board[row][column] === digit);
  for (const [row, column] of random.shuffle(cells)) {
    const repeats = copies.some(
      ([otherRow, otherColumn]) =>
        otherRow === row ||
        otherColumn === column ||
        boxOf(otherRow, otherColumn) === boxOf(row, column),
    );
    if (repeats) continue;
    board[row][column] = digit;
    copies.push([row, column]);
  }
}

/** Places two copies of one digit, which share a row, a column, a box or perhaps nothing. */
function withPair(board: string[][], random: Random): string[][] {
  const digit = random.pick(SYMBOLS);
  const changed = board.map((cells) => cells.map((cell) => (cell === digit ? '.' : cell)));
  const [row, column] = [random.int(0, 8), random.int(0, 8)];
  const otherInBox = (line: number): number => line - (line % 3) + ((line + random.int(1, 2)) % 3);
  const other = (line: number): number => (line + random.int(1, 8)) % 9;
  const [secondRow, secondColumn] = random.pick([
    [row, other(column)],
    [other(row), column],
    [otherInBox(row), otherInBox(column)],
    [other(row), other(column)],
  ]);
  changed[row][column] = digit;
  changed[secondRow][secondColumn] = digit;
  // Other copies can hide the pair from code that remembers only one place for each digit.
  if (random.chance(0.6)) addHarmlessCopies(changed, digit, random);
  return changed;
}

export default spec({
  entry: 'isValidSudoku',
  params: { board: grid(char(`.${SYMBOLS}`), { rows: [9, 9], columns: [9, 9] }) },
  returns: boolean(),
  edges: {
    'an empty board': { input: boardWith(), output: true },
    'a repeat only in the last row': { input: boardWith([8, 0, '9'], [8, 8, '9']), output: false },
    'a repeat only in the last column': {
      input: boardWith([0, 8, '1'], [8, 8, '1']),
      output: false,
    },
    'a repeat only in the last box': { input: boardWith([6, 6, '5'], [8, 8, '5']), output: false },
    'a repeat only in a box at the side': {
      input: boardWith([3, 2, '5'], [5, 0, '5']),
      output: false,
    },
    'another copy is read between the two that share a box': {
      input: boardWith([0, 0, '6'], [1, 4, '6'], [2, 1, '6']),
      output: false,
    },
    'another copy is read between the two that share a column': {
      input: boardWith([0, 0, '6'], [4, 4, '6'], [8, 0, '6']),
      output: false,
    },
    'neighbours in different boxes': { input: boardWith([2, 2, '7'], [3, 3, '7']), output: true },
    'row 0 is not column 0': { input: boardWith([0, 3, '4'], [3, 0, '4']), output: true },
    'valid, but impossible to complete': {
      input: boardWith(...range(8).map((column): Placement => [0, column, SYMBOLS[column]]), [
        4,
        8,
        '9',
      ]),
      output: true,
    },
  },
  random(random) {
    const filled = random.pick([0.05, 0.2, 0.5, 1]);
    const board = solvedBoard(random).map((cells) =>
      cells.map((cell) => (random.chance(filled) ? cell : '.')),
    );
    return { board: random.chance(0.7) ? withPair(board, random) : board };
  },
  large: {
    'a solved board': (random) => ({ board: solvedBoard(random) }),
    'a full board whose rows and columns are right, but not its boxes': () => ({
      board: gridOf(9, 9, (row, column) => SYMBOLS[(row + column) % 9]),
    }),
  },
});
