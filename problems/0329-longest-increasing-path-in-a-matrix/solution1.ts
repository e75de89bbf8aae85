/**
 * Visit the cells from the greatest value down, so each greater neighbour is already solved.
 *
 * Time O(m · n · log(m · n)), space O(m · n).
 */
const STEPS = [
  [-1, 0],
  [1, 0],
  [0, -1],
  [0, 1],
];

export function longestIncreasingPath(matrix: number[][]): number {
  const cells = matrix.flatMap((values, row) =>
    values.map((value, column) => ({ row, column, value })),
  );
  cells.sort((a, b) => b.value - a.value);

  const lengths = matrix.map((values) => values.map(() => 1));
  let longest = 1;
  for (const { row, column, value } of cells) {
    for (const [down, right] of STEPS) {
      const r = row + down;
      const c = column + right;
      if (r < 0 || r >= matrix.length || c < 0 || c >= matrix[0].length) continue;
      if (matrix[r][c] <= value) continue;
      lengths[row][column] = Math.max(lengths[row][column], 1 + lengths[r][c]);
    }
    longest = Math.max(longest, lengths[row][column]);
  }
  return longest;
}
