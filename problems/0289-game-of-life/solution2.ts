/**
 * Keep each cell's old state in bit 0 and put its new state in bit 1. Then shift the old state out.
 *
 * Time O(m n), space O(1).
 */
export function gameOfLife(board: number[][]): void {
  for (let row = 0; row < board.length; row++) {
    for (let column = 0; column < board[0].length; column++) {
      const neighbours = liveNeighbours(board, row, column);
      const lives = neighbours === 3 || (neighbours === 2 && board[row][column] === 1);
      if (lives) board[row][column] |= 0b10;
    }
  }
  for (const cells of board) {
    for (let column = 0; column < cells.length; column++) cells[column] >>= 1;
  }
}

/** Reads only bit 0, so it counts the old generation. */
function liveNeighbours(board: number[][], row: number, column: number): number {
  let count = 0;
  for (let r = Math.max(0, row - 1); r <= Math.min(board.length - 1, row + 1); r++) {
    for (let c = Math.max(0, column - 1); c <= Math.min(board[0].length - 1, column + 1); c++) {
      if (r !== row || c !== column) count += board[r][c] & 1;
    }
  }
  return count;
}
