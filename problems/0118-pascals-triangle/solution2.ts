/**
 * Build each row from the one above: a 1, the sums of neighbouring pairs, and a 1.
 *
 * Time O(n²), space O(1) besides the answer.
 */
export function generate(numRows: number): number[][] {
  const triangle = [[1]];
  while (triangle.length < numRows) {
    const above = triangle[triangle.length - 1];
    const row = [1];
    for (let k = 1; k < above.length; k++) row.push(above[k - 1] + above[k]);
    row.push(1);
    triangle.push(row);
  }
  return triangle;
}
