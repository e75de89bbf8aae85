/**
 * Group the points by column. Each other point in the query's column fixes one side of a square,
 * which then lies to the left or to the right.
 *
 * Time O(1) for add and O(k) for count, space O(n), where n points have been added and the query's
 * column has k distinct ones.
 */
export class DetectSquares {
  /** Maps x, and then y, to the number of copies of that point. */
  private readonly columns = new Map<number, Map<number, number>>();

  add(point: number[]): void {
    const [x, y] = point;
    if (!this.columns.has(x)) this.columns.set(x, new Map());
    this.columns.get(x)!.set(y, this.copiesAt(x, y) + 1);
  }

  count(point: number[]): number {
    const [x, y] = point;
    let squares = 0;
    for (const [otherY, copies] of this.columns.get(x) ?? []) {
      if (otherY === y) continue;
      const side = Math.abs(otherY - y);
      for (const otherX of [x - side, x + side]) {
        squares += copies * this.copiesAt(otherX, y) * this.copiesAt(otherX, otherY);
      }
    }
    return squares;
  }

  private copiesAt(x: number, y: number): number {
    return this.columns.get(x)?.get(y) ?? 0;
  }
}
