/**
 * DFS from every cell, and remember the longest path that starts at each.
 *
 * Time O(m · n), space O(m · n).
 */
const STEPS = [
  [-1, 0],
  [1, 0],
  [0, -1],
  [0, 1],
];

export function longestIncreasingPath(matrix: number[][]): number {
  const rows = matrix.length;
  const columns = matrix[0].length;
  const memo = matrix.map(() => new Array<number>(columns).fill(0));

  function longestFrom(row: number, column: number): number {
    if (memo[row][column] > 0) return memo[row][column];
    let length = 1;
    for (const [down, right] of STEPS) {
      const r = row + down;
      const c = column + right;
      if (r < 0 || r >= rows || c < 0 || c >= columns) continue;
      if (matrix[r][c] > matrix[row][column]) length = Math.max(length, 1 + longestFrom(r, c));
    }
    memo[row][column] = length;
    return length;
  }

  let longest = 0;
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++)
      longest = Math.max(longest, longestFrom(row, column));
  }
  return longest;
}
