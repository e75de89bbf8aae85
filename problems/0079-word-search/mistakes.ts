import { mistakes } from 'interview-kata/spec';

const STEPS = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];

function fromAnyCell(
  board: string[][],
  matches: (row: number, column: number) => boolean,
): boolean {
  return board.some((line, row) => line.some((_, column) => matches(row, column)));
}

function neverFreesCells(board: string[][], word: string): boolean {
  function matches(cells: string[][], row: number, column: number, index: number): boolean {
    if (index === word.length) return true;
    if (cells[row]?.[column] !== word[index]) return false;
    cells[row][column] = '';
    return STEPS.some(([down, right]) => matches(cells, row + down, column + right, index + 1));
  }
  return fromAnyCell(board, (row, column) =>
    matches(
      board.map((line) => [...line]),
      row,
      column,
      0,
    ),
  );
}

function avoidsOnlyTheLastCell(board: string[][], word: string): boolean {
  function matches(row: number, column: number, index: number, cameBy: number): boolean {
    if (index === word.length) return true;
    if (board[row]?.[column] !== word[index]) return false;
    return STEPS.some(
      ([down, right], step) =>
        (index === 0 || step !== (cameBy + 2) % 4) &&
        matches(row + down, column + right, index + 1, step),
    );
  }
  return fromAnyCell(board, (row, column) => matches(row, column, 0, 0));
}

function needsOneMoreCell(board: string[][], word: string): boolean {
  function matches(row: number, column: number, index: number): boolean {
    if (board[row]?.[column] === undefined) return false;
    if (index === word.length) return true;
    if (board[row][column] !== word[index]) return false;
    board[row][column] = '';
    const isFound = STEPS.some(([down, right]) => matches(row + down, column + right, index + 1));
    board[row][column] = word[index];
    return isFound;
  }
  return fromAnyCell(board, (row, column) => matches(row, column, 0));
}

function masksIn32Bits(board: string[][], word: string): boolean {
  function matches(row: number, column: number, index: number, used: number): boolean {
    if (index === word.length) return true;
    const bit = 1 << (row * board[0].length + column);
    if (board[row]?.[column] !== word[index] || (used & bit) !== 0) return false;
    return STEPS.some(([down, right]) =>
      matches(row + down, column + right, index + 1, used | bit),
    );
  }
  return fromAnyCell(board, (row, column) => matches(row, column, 0, 0));
}

function reusesCells(board: string[][], word: string): boolean {
  function matches(row: number, column: number, index: number): boolean {
    if (index === word.length) return true;
    if (board[row]?.[column] !== word[index]) return false;
    return STEPS.some(([down, right]) => matches(row + down, column + right, index + 1));
  }
  return fromAnyCell(board, (row, column) => matches(row, column, 0));
}

export default mistakes([
  {
    flaw: 'leaves a cell marked after backing out of it, so no other route from that start uses it',
    verdict: 'wrong-answer',
    solution: neverFreesCells,
  },
  {
    flaw: 'avoids only the cell that it has just left, so a loop can reuse an earlier one',
    verdict: 'wrong-answer',
    solution: avoidsOnlyTheLastCell,
  },
  {
    flaw: 'checks the bounds before checking that the word is done, and so fails on a single cell',
    verdict: 'wrong-answer',
    solution: needsOneMoreCell,
  },
  {
    flaw: 'keeps the cells in use in a 32-bit mask, where cells 32 to 35 share the bits of 0 to 3',
    verdict: 'wrong-answer',
    solution: masksIn32Bits,
  },
  {
    flaw: 'lets a route use the same cell more than once',
    verdict: 'wrong-answer',
    solution: reusesCells,
  },
]);
