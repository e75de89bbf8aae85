/**
 * Entry k of row r is "r choose k", and each of those follows from the one to its left.
 *
 * Time O(n²), space O(1) besides the answer.
 */
export function generate(numRows: number): number[][] {
  const triangle: number[][] = [];
  for (let r = 0; r < numRows; r++) {
    const row = [1];
    // Multiply first, so that the division leaves no remainder.
    for (let k = 1; k <= r; k++) row.push((row[k - 1] * (r - k + 1)) / k);
    triangle.push(row);
  }
  return triangle;
}
