/**
 * Binary search each row.
 *
 * Time O(m log n), space O(1).
 */
export function searchMatrix(matrix: number[][], target: number): boolean {
  for (const row of matrix) {
    let low = 0;
    let high = row.length - 1;
    while (low <= high) {
      const middle = Math.floor((low + high) / 2);
      if (row[middle] === target) return true;
      if (row[middle] < target) low = middle + 1;
      else high = middle - 1;
    }
  }
  return false;
}
