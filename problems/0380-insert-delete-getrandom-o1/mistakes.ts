import { mistakes } from 'interview-kata/spec';

/** A right solution. Each mistake replaces one method. */
class ArrayAndMap {
  protected readonly values: number[] = [];
  protected readonly indexes = new Map<number, number>();

  insert(val: number): boolean {
    if (this.indexes.has(val)) return false;
    this.indexes.set(val, this.values.push(val) - 1);
    return true;
  }

  remove(val: number): boolean {
    const index = this.indexes.get(val);
    if (index === undefined) return false;
    this.indexes.set(this.fillGap(index), index);
    return this.indexes.delete(val);
  }

  getRandom(): number {
    return this.values[Math.floor(Math.random() * this.values.length)];
  }

  /** Returns the value that was moved. */
  protected fillGap(index: number): number {
    this.values[index] = this.values[this.values.length - 1];
    return this.values.pop()!;
  }
}

class DeletesTooEarly extends ArrayAndMap {
  override remove(val: number): boolean {
    const index = this.indexes.get(val);
    if (index === undefined) return false;
    this.indexes.delete(val);
    this.indexes.set(this.fillGap(index), index);
    return true;
  }
}

class KeepsTheOldIndex extends ArrayAndMap {
  override remove(val: number): boolean {
    const index = this.indexes.get(val);
    if (index === undefined) return false;
    this.fillGap(index);
    return this.indexes.delete(val);
  }
}

class TakesIndexZeroForAbsent extends ArrayAndMap {
  override remove(val: number): boolean {
    return this.indexes.get(val) ? super.remove(val) : false;
  }
}

class RoundsTheIndex extends ArrayAndMap {
  override getRandom(): number {
    return this.values[Math.round(Math.random() * (this.values.length - 1))];
  }
}

export default mistakes([
  {
    flaw: 'still treats a removed value as present if it was the last one in its array',
    verdict: 'wrong-answer',
    solution: DeletesTooEarly,
  },
  {
    flaw: 'moves the last value into a gap, but does not update the index of the moved value',
    verdict: 'wrong-answer',
    solution: KeepsTheOldIndex,
  },
  {
    flaw: 'cannot remove the value at index 0, as happens when 0 is taken for "not found"',
    verdict: 'wrong-answer',
    solution: TakesIndexZeroForAbsent,
  },
  {
    flaw: 'picks the first and the last value half as often as the others, as Math.round does',
    verdict: 'wrong-answer',
    solution: RoundsTheIndex,
  },
]);
