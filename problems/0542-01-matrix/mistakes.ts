import { mistakes } from 'interview-kata/spec';

function looksUpAndLeft(mat: number[][]): number[][] {
  const far = mat.length + mat[0].length;
  for (const [row, cells] of mat.entries()) {
    for (const [column, cell] of cells.entries()) {
      if (cell === 1)
        cells[column] = 1 + Math.min(mat[row - 1]?.[column] ?? far, cells[column - 1] ?? far);
    }
  }
  return mat;
}

const UNKNOWN = -1;
const STEPS = [
  [-1, 0],
  [1, 0],
  [0, -1],
  [0, 1],
];

function usesAStack(mat: number[][]): number[][] {
  const distances = mat.map((cells) => cells.map((cell): number => (cell === 0 ? 0 : UNKNOWN)));
  const queue: number[][] = [];
  for (let row = 0; row < mat.length; row++) {
    for (let column = 0; column < mat[0].length; column++) {
      if (mat[row][column] === 0) queue.push([row, column]);
    }
  }

  while (queue.length > 0) {
    const [row, column] = queue.pop()!;
    for (const [down, right] of STEPS) {
      const r = row + down;
      const c = column + right;
      if (distances[r]?.[c] !== UNKNOWN) continue;
      distances[r][c] = distances[row][column] + 1;
      queue.push([r, c]);
    }
  }
  return distances;
}

function infinityIsTooSmall(mat: number[][]): number[][] {
  const far = Math.max(mat.length, mat[0].length);
  const distances = mat.map((cells) => cells.map((cell) => (cell === 0 ? 0 : far)));
  const at = (row: number, column: number): number => distances[row]?.[column] ?? far;

  for (let row = 0; row < mat.length; row++) {
    for (let column = 0; column < mat[0].length; column++) {
      const nearest = Math.min(at(row - 1, column), at(row, column - 1));
      distances[row][column] = Math.min(distances[row][column], nearest + 1);
    }
  }
  for (let row = mat.length - 1; row >= 0; row--) {
    for (let column = mat[0].length - 1; column >= 0; column--) {
      const nearest = Math.min(at(row + 1, column), at(row, column + 1));
      distances[row][column] = Math.min(distances[row][column], nearest + 1);
    }
  }
  return distances;
}

export default mistakes([
  {
    flaw: 'looks for a zero only above and to the left',
    verdict: 'wrong-answer',
    solution: looksUpAndLeft,
  },
  {
    flaw: 'searches depth first, and keeps the first distance that it finds for a cell',
    verdict: 'wrong-answer',
    solution: usesAStack,
  },
  {
    flaw: 'uses the longer side of the matrix as infinity, though a distance can be greater',
    verdict: 'wrong-answer',
    solution: infinityIsTooSmall,
  },
]);
