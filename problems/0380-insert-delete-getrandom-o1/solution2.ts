/**
 * Keep the values in an array with no gaps, and a map from each value to its index. A removal fills
 * its gap with the last value.
 *
 * Time O(1) on average for each call, space O(n).
 */
export class RandomizedSet {
  private readonly values: number[] = [];
  private readonly indexes = new Map<number, number>();

  insert(val: number): boolean {
    if (this.indexes.has(val)) return false;
    this.indexes.set(val, this.values.length);
    this.values.push(val);
    return true;
  }

  remove(val: number): boolean {
    const index = this.indexes.get(val);
    if (index === undefined) return false;
    const last = this.values[this.values.length - 1];
    this.values[index] = last;
    this.indexes.set(last, index);
    this.values.pop();
    // This comes last, because val may be the value that was just moved.
    this.indexes.delete(val);
    return true;
  }

  getRandom(): number {
    return this.values[Math.floor(Math.random() * this.values.length)];
  }
}
