/**
 * The unread cells always form a rectangle. Read its sides in turn, and move each side in once read.
 *
 * Time O(m · n), space O(1) besides the answer.
 */
export function spiralOrder(matrix: number[][]): number[] {
  const order: number[] = [];
  let [top, bottom] = [0, matrix.length - 1];
  let [left, right] = [0, matrix[0].length - 1];
  while (top <= bottom && left <= right) {
    for (let column = left; column <= right; column++) order.push(matrix[top][column]);
    top++;
    for (let row = top; row <= bottom; row++) order.push(matrix[row][right]);
    right--;
    // Without this, a last single row or column would be read again backwards.
    if (top > bottom || left > right) break;
    for (let column = right; column >= left; column--) order.push(matrix[bottom][column]);
    bottom--;
    for (let row = bottom; row >= top; row--) order.push(matrix[row][left]);
    left++;
  }
  return order;
}
