/**
 * Count the neighbours in a copy of the old board, and write the new states into the board itself.
 *
 * Time O(m n), space O(m n).
 */
export function gameOfLife(board: number[][]): void {
  const old = board.map((cells) => [...cells]);
  for (let row = 0; row < board.length; row++) {
    for (let column = 0; column < board[0].length; column++) {
      const neighbours = liveNeighbours(old, row, column);
      const lives = neighbours === 3 || (neighbours === 2 && old[row][column] === 1);
      board[row][column] = lives ? 1 : 0;
    }
  }
}

function liveNeighbours(board: number[][], row: number, column: number): number {
  let count = 0;
  for (let r = Math.max(0, row - 1); r <= Math.min(board.length - 1, row + 1); r++) {
    for (let c = Math.max(0, column - 1); c <= Math.min(board[0].length - 1, column + 1); c++) {
      if (r !== row || c !== column) count += board[r][c];
    }
  }
  return count;
}
