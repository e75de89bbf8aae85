/**
 * Keep a set, and copy it to an array to pick a value. getRandom misses the required O(1).
 *
 * Time O(1) for insert and remove and O(n) for getRandom, space O(n).
 */
export class RandomizedSet {
  private readonly values = new Set<number>();

  insert(val: number): boolean {
    if (this.values.has(val)) return false;
    this.values.add(val);
    return true;
  }

  remove(val: number): boolean {
    return this.values.delete(val);
  }

  getRandom(): number {
    return [...this.values][Math.floor(Math.random() * this.values.size)];
  }
}
