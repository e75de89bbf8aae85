import { mistakes } from 'interview-kata/spec';

function capturesEveryInnerCell(board: string[][]): void {
  for (const cells of board.slice(1, -1)) cells.fill('X', 1, -1);
}

function missesTheLastColumn(board: string[][]): void {
  const rows = board.length;
  const columns = board[0].length;

  function markSafe(row: number, column: number): void {
    if (board[row]?.[column] !== 'O') return;
    board[row][column] = 'S';
    markSafe(row - 1, column);
    markSafe(row + 1, column);
    markSafe(row, column - 1);
    markSafe(row, column + 1);
  }

  for (let row = 0; row < rows; row++) {
    markSafe(row, 0);
  }
  for (let column = 0; column < columns; column++) {
    markSafe(0, column);
    markSafe(rows - 1, column);
  }
  for (const cells of board) {
    for (let column = 0; column < columns; column++)
      cells[column] = cells[column] === 'S' ? 'O' : 'X';
  }
}

function joinsCorners(board: string[][]): void {
  const rows = board.length;
  const columns = board[0].length;

  function markSafe(row: number, column: number): void {
    if (board[row]?.[column] !== 'O') return;
    board[row][column] = 'S';
    for (const down of [-1, 0, 1]) {
      for (const right of [-1, 0, 1]) markSafe(row + down, column + right);
    }
  }

  for (let row = 0; row < rows; row++) {
    markSafe(row, 0);
    markSafe(row, columns - 1);
  }
  for (let column = 0; column < columns; column++) {
    markSafe(0, column);
    markSafe(rows - 1, column);
  }
  for (const cells of board) {
    for (let column = 0; column < columns; column++)
      cells[column] = cells[column] === 'S' ? 'O' : 'X';
  }
}

export default mistakes([
  {
    flaw: 'captures every inner cell, even one that is joined to the border',
    verdict: 'wrong-answer',
    solution: capturesEveryInnerCell,
  },
  {
    flaw: 'does not treat the last column as a border',
    verdict: 'wrong-answer',
    solution: missesTheLastColumn,
  },
  {
    flaw: 'lets a region escape through a corner',
    verdict: 'wrong-answer',
    solution: joinsCorners,
  },
]);
