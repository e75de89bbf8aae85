/**
 * From each top left corner, grow the square while its next row and column hold only ones.
 *
 * Time O(m · n · min(m, n)²), space O(1).
 */
export function maximalSquare(matrix: string[][]): number {
  function canGrow(top: number, left: number, side: number): boolean {
    if (top + side >= matrix.length || left + side >= matrix[0].length) return false;
    for (let i = 0; i <= side; i++) {
      if (matrix[top + side][left + i] === '0' || matrix[top + i][left + side] === '0')
        return false;
    }
    return true;
  }

  let longest = 0;
  for (let top = 0; top < matrix.length; top++) {
    for (let left = 0; left < matrix[0].length; left++) {
      let side = 0;
      while (canGrow(top, left, side)) side++;
      longest = Math.max(longest, side);
    }
  }
  return longest * longest;
}
