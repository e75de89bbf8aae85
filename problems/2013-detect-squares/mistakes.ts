import { mistakes } from 'interview-kata/spec';

abstract class ScansOppositeCorners {
  protected readonly points: number[][] = [];
  protected readonly copies = new Map<string, number>();

  protected abstract isOpposite(dx: number, dy: number): boolean;

  add([x, y]: number[]): void {
    this.points.push([x, y]);
    this.copies.set(this.keyOf(x, y), this.copiesAt(x, y) + 1);
  }

  count([x, y]: number[]): number {
    return this.points
      .filter(([otherX, otherY]) => this.isOpposite(otherX - x, otherY - y))
      .reduce(
        (sum, [otherX, otherY]) => sum + this.copiesAt(x, otherY) * this.copiesAt(otherX, y),
        0,
      );
  }

  protected copiesAt(x: number, y: number): number {
    return this.copies.get(this.keyOf(x, y)) ?? 0;
  }

  protected keyOf(x: number, y: number): string {
    return `${x},${y}`;
  }
}

class AllowsZeroArea extends ScansOppositeCorners {
  protected isOpposite(dx: number, dy: number): boolean {
    return Math.abs(dx) === Math.abs(dy);
  }
}

class CountsRectangles extends ScansOppositeCorners {
  protected isOpposite(dx: number, dy: number): boolean {
    return dx !== 0 && dy !== 0;
  }
}

class UsesOneDiagonal extends ScansOppositeCorners {
  protected isOpposite(dx: number, dy: number): boolean {
    return dx !== 0 && dx === dy;
  }
}

class IgnoresCopies extends ScansOppositeCorners {
  protected isOpposite(dx: number, dy: number): boolean {
    return dx !== 0 && Math.abs(dx) === Math.abs(dy);
  }

  override add([x, y]: number[]): void {
    if (this.copiesAt(x, y) === 0) super.add([x, y]);
  }
}

class SharesKeys extends ScansOppositeCorners {
  protected isOpposite(dx: number, dy: number): boolean {
    return dx !== 0 && Math.abs(dx) === Math.abs(dy);
  }

  protected override keyOf(x: number, y: number): string {
    return String(x * 1000 + y);
  }
}

export default mistakes([
  {
    flaw: 'counts squares of area 0 when the query point has itself been added',
    verdict: 'wrong-answer',
    solution: AllowsZeroArea,
  },
  {
    flaw: 'counts every rectangle, whether or not its sides are equal',
    verdict: 'wrong-answer',
    solution: CountsRectangles,
  },
  {
    flaw: 'finds only the squares that lie up and right, or down and left, of the query point',
    verdict: 'wrong-answer',
    solution: UsesOneDiagonal,
  },
  {
    flaw: 'counts a point only once, however often it was added',
    verdict: 'wrong-answer',
    solution: IgnoresCopies,
  },
  {
    flaw: 'treats (x, 1000) and (x + 1, 0) as one point, as happens with the key x * 1000 + y',
    verdict: 'wrong-answer',
    solution: SharesKeys,
  },
]);
