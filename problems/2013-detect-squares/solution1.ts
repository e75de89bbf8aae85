/**
 * Try each stored point as the opposite corner, and look up the other two corners in a hash map.
 *
 * Time O(1) for add and O(n) for count, space O(n), where n is the number of added points.
 */
export class DetectSquares {
  private readonly points: { x: number; y: number }[] = [];
  private readonly copies = new Map<string, number>();

  add(point: number[]): void {
    const [x, y] = point;
    this.points.push({ x, y });
    this.copies.set(`${x},${y}`, this.copiesAt(x, y) + 1);
  }

  count(point: number[]): number {
    const [x, y] = point;
    let squares = 0;
    for (const opposite of this.points) {
      const side = Math.abs(opposite.x - x);
      if (side === 0 || Math.abs(opposite.y - y) !== side) continue;
      squares += this.copiesAt(x, opposite.y) * this.copiesAt(opposite.x, y);
    }
    return squares;
  }

  private copiesAt(x: number, y: number): number {
    return this.copies.get(`${x},${y}`) ?? 0;
  }
}
