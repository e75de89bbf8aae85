import { mistakes } from 'interview-kata/spec';

function forEachCell(matrix: number[][], visit: (row: number, column: number) => void): void {
  for (const row of matrix.keys()) for (const column of matrix[0].keys()) visit(row, column);
}

function clearsWhileScanning(matrix: number[][]): void {
  forEachCell(matrix, (row, column) => {
    if (matrix[row][column] !== 0) return;
    matrix[row].fill(0);
    for (const cells of matrix) cells[column] = 0;
  });
}

function marksWithMinusOne(matrix: number[][]): void {
  forEachCell(matrix, (row, column) => {
    if (matrix[row][column] !== 0) return;
    for (const other of matrix[row].keys()) if (matrix[row][other] !== 0) matrix[row][other] = -1;
    for (const cells of matrix) if (cells[column] !== 0) cells[column] = -1;
  });
  forEachCell(matrix, (row, column) => {
    if (matrix[row][column] === -1) matrix[row][column] = 0;
  });
}

function sharesTheCorner(matrix: number[][]): void {
  forEachCell(matrix, (row, column) => {
    if (matrix[row][column] === 0) matrix[row][0] = matrix[0][column] = 0;
  });
  for (let row = matrix.length - 1; row >= 0; row--) {
    for (let column = matrix[0].length - 1; column >= 0; column--) {
      if (matrix[row][0] === 0 || matrix[0][column] === 0) matrix[row][column] = 0;
    }
  }
}

export default mistakes([
  {
    flaw: 'clears while it scans, so the zeros that it writes spread further',
    verdict: 'wrong-answer',
    solution: clearsWhileScanning,
  },
  {
    flaw: 'marks cells with -1, and so also clears those that really hold -1',
    verdict: 'wrong-answer',
    solution: marksWithMinusOne,
  },
  {
    flaw: 'uses the top left cell as the flag for both the first row and the first column',
    verdict: 'wrong-answer',
    solution: sharesTheCorner,
  },
]);
