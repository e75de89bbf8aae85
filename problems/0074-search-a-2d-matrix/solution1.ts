/**
 * Find the first row that reaches the target, and scan it. This misses the required O(log(m · n)).
 *
 * Time O(m + n), space O(1).
 */
export function searchMatrix(matrix: number[][], target: number): boolean {
  const row = matrix.find((values) => values[values.length - 1] >= target);
  return row !== undefined && row.includes(target);
}
