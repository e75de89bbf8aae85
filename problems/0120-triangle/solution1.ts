/**
 * Try both cells below, and remember the best sum from each cell. There are n rows.
 *
 * Time O(n²), space O(n²).
 */
export function minimumTotal(triangle: number[][]): number {
  const memo = triangle.map((row) => new Array<number | undefined>(row.length));

  function best(row: number, i: number): number {
    if (row === triangle.length) return 0;
    return (memo[row][i] ??= triangle[row][i] + Math.min(best(row + 1, i), best(row + 1, i + 1)));
  }

  return best(0, 0);
}
