/**
 * From the bottom up: build the four quarters, and merge them if they are equal leaves.
 *
 * Time O(n²), space O(log n) besides the answer.
 */
export function construct(grid: number[][]): _Node | null {
  function build(top: number, left: number, side: number): _Node {
    if (side === 1) return new _Node(grid[top][left] === 1, true);

    const half = side / 2;
    const topLeft = build(top, left, half);
    const topRight = build(top, left + half, half);
    const bottomLeft = build(top + half, left, half);
    const bottomRight = build(top + half, left + half, half);

    const quarters = [topLeft, topRight, bottomLeft, bottomRight];
    if (quarters.every((node) => node.isLeaf && node.val === topLeft.val)) return topLeft;
    return new _Node(true, false, topLeft, topRight, bottomLeft, bottomRight);
  }

  return build(0, 0, grid.length);
}
