import { mistakes } from 'interview-kata/spec';

/** A right cache. Each mistake replaces one of its methods. */
class Cache {
  protected readonly values = new Map<number, number>();

  constructor(protected readonly capacity: number) {}

  get(key: number): number {
    const value = this.values.get(key);
    if (value === undefined) return -1;
    this.storeAsNewest(key, value);
    return value;
  }

  put(key: number, value: number): void {
    this.storeAsNewest(key, value);
    if (this.values.size > this.capacity) this.evictOldest();
  }

  protected storeAsNewest(key: number, value: number): void {
    this.values.delete(key);
    this.values.set(key, value);
  }

  protected evictOldest(): void {
    const [oldest] = this.values.keys();
    this.values.delete(oldest);
  }
}

class GetIsNoUse extends Cache {
  override get(key: number): number {
    return this.values.get(key) ?? -1;
  }
}

class UpdateIsNoUse extends Cache {
  override put(key: number, value: number): void {
    this.values.set(key, value);
    if (this.values.size > this.capacity) this.evictOldest();
  }
}

class EvictsOnUpdate extends Cache {
  override put(key: number, value: number): void {
    if (this.values.size === this.capacity) this.evictOldest();
    this.storeAsNewest(key, value);
  }
}

class ZeroIsMissing extends Cache {
  override get(key: number): number {
    return this.values.get(key) ? super.get(key) : -1;
  }
}

class EvictsTheFirstAdded extends Cache {
  protected override storeAsNewest(key: number, value: number): void {
    this.values.set(key, value);
  }
}

export default mistakes([
  {
    flaw: 'does not count a get as a use of its key',
    verdict: 'wrong-answer',
    solution: GetIsNoUse,
  },
  {
    flaw: 'does not count a put to an existing key as a use',
    verdict: 'wrong-answer',
    solution: UpdateIsNoUse,
  },
  {
    flaw: 'evicts from a full cache even when the put only updates a key',
    verdict: 'wrong-answer',
    solution: EvictsOnUpdate,
  },
  {
    flaw: 'checks whether the stored value is truthy, and so treats 0 as a missing key',
    verdict: 'wrong-answer',
    solution: ZeroIsMissing,
  },
  {
    flaw: 'evicts the key that was added first, however recently it was used',
    verdict: 'wrong-answer',
    solution: EvictsTheFirstAdded,
  },
]);
