/**
 * The zigzag repeats every `2 * numRows - 2` characters, so compute the indices of each row.
 *
 * Time O(n), space O(1) besides the answer.
 */
export function convert(s: string, numRows: number): string {
  if (numRows === 1 || numRows >= s.length) return s;
  const period = 2 * numRows - 2;
  let result = '';
  for (let row = 0; row < numRows; row++) {
    const isMiddleRow = row > 0 && row < numRows - 1;
    for (let start = 0; start + row < s.length; start += period) {
      result += s[start + row];
      const onTheWayUp = start + period - row;
      if (isMiddleRow && onTheWayUp < s.length) result += s[onTheWayUp];
    }
  }
  return result;
}
