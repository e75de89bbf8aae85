// How much memory a value holds, in cells: an element, an entry, a field or a character is one.
import { isTypedArray } from 'node:util/types';

/** Anything whose size can grow. */
export type Holder = object | string | bigint;

const HEX_DIGITS_IN_A_CELL = 8;

export function isHolder(value: unknown): value is Holder {
  if (typeof value === 'string') return value.length > 1;
  return typeof value === 'bigint' || (typeof value === 'object' && value !== null);
}

export class CellCounter {
  /** A weak collection cannot be listed, so its keys are noted as they are added. */
  private readonly weakKeys = new WeakMap<object, Set<unknown>>();
  /** How many values all the counts so far have looked at. */
  cost = 0;

  noteCall(receiver: unknown, method: string, key: unknown): void {
    if (!(receiver instanceof WeakSet || receiver instanceof WeakMap)) return;
    const keys = this.weakKeys.get(receiver) ?? new Set();
    this.weakKeys.set(receiver, keys);
    if (method === 'add' || method === 'set') keys.add(key);
    else if (method === 'delete') keys.delete(key);
  }

  /** Everything that can be reached from the roots, each with its own cells. */
  count(roots: unknown[]): Map<Holder, number> {
    const cells = new Map<Holder, number>();
    const reach = (values: unknown[]): void => {
      this.cost += values.length;
      for (const value of values) if (isHolder(value) && !cells.has(value)) cells.set(value, 0);
    };
    reach(roots);
    // The loop also comes to the keys that are added while it runs.
    for (const holder of cells.keys()) {
      const [own, inside] = this.open(holder);
      cells.set(holder, own);
      reach(inside);
    }
    return cells;
  }

  private open(holder: Holder): [cells: number, inside: unknown[]] {
    if (typeof holder === 'bigint') {
      return [Math.floor(holder.toString(16).length / HEX_DIGITS_IN_A_CELL), []];
    }
    if (typeof holder === 'string' || isTypedArray(holder)) return [holder.length, []];
    if (holder instanceof Map) return [holder.size, [...holder.keys(), ...holder.values()]];
    // The values, and not the length, since an array that is used as a map is mostly holes.
    const values = holder instanceof Set ? holder : this.weakKeys.get(holder);
    const inside: unknown[] = values ? [...values] : Object.values(holder);
    return [inside.length, inside];
  }
}
