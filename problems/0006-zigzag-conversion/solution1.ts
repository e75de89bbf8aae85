/**
 * Follow the zigzag, and add each character to its row. The columns are not needed.
 *
 * Time O(n), space O(n).
 */
export function convert(s: string, numRows: number): string {
  if (numRows === 1 || numRows >= s.length) return s;
  const rows = new Array<string>(numRows).fill('');
  let row = 0;
  let direction = 1;
  for (const character of s) {
    rows[row] += character;
    row += direction;
    if (row === 0 || row === numRows - 1) direction = -direction;
  }
  return rows.join('');
}
