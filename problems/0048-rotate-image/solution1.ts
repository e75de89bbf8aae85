/**
 * Turn one ring at a time. Within a ring, cells trade places in cycles of four, one on each side.
 *
 * Time O(n²), space O(1).
 */
export function rotate(matrix: number[][]): void {
  for (let first = 0, last = matrix.length - 1; first < last; first++, last--) {
    for (let offset = 0; offset < last - first; offset++) {
      const top = matrix[first][first + offset];
      matrix[first][first + offset] = matrix[last - offset][first];
      matrix[last - offset][first] = matrix[last][last - offset];
      matrix[last][last - offset] = matrix[first + offset][last];
      matrix[first + offset][last] = top;
    }
  }
}
