/**
 * Binary search for the only row that could hold the target, then within that row.
 *
 * Time O(log m + log n), space O(1).
 */
export function searchMatrix(matrix: number[][], target: number): boolean {
  const columns = matrix[0].length;
  const row = firstIndexWhere(matrix.length, (index) => matrix[index][columns - 1] >= target);
  if (row === matrix.length) return false;
  const column = firstIndexWhere(columns, (index) => matrix[row][index] >= target);
  return matrix[row][column] === target;
}

/** The test must fail up to some index and hold from there on. Gives `count` if it never holds. */
function firstIndexWhere(count: number, holds: (index: number) => boolean): number {
  let low = 0;
  let high = count;
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    if (holds(middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}
