/**
 * Paint a pixel, and then its four neighbours. The new colour marks a pixel as visited.
 *
 * Time O(m · n), space O(m · n).
 */
export function floodFill(image: number[][], sr: number, sc: number, color: number): number[][] {
  const original = image[sr][sc];
  // With equal colours, painting would mark nothing and the search would never end.
  if (original === color) return image;

  function paint(row: number, column: number): void {
    if (image[row]?.[column] !== original) return;
    image[row][column] = color;
    paint(row - 1, column);
    paint(row + 1, column);
    paint(row, column - 1);
    paint(row, column + 1);
  }

  paint(sr, sc);
  return image;
}
