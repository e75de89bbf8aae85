/**
 * From the top down: count the 1s in a square, and split it only if it holds both values.
 *
 * Time O(n² log n), space O(log n) besides the answer.
 */
export function construct(grid: number[][]): _Node | null {
  function build(top: number, left: number, side: number): _Node {
    let ones = 0;
    for (let row = top; row < top + side; row++) {
      for (let column = left; column < left + side; column++) ones += grid[row][column];
    }
    if (ones === 0 || ones === side * side) return new _Node(ones > 0, true);

    const half = side / 2;
    return new _Node(
      true,
      false,
      build(top, left, half),
      build(top, left + half, half),
      build(top + half, left, half),
      build(top + half, left + half, half),
    );
  }

  return build(0, 0, grid.length);
}
