// Follows a value through the code's variables, fields, calls and collections.

/** A variable by its index, a field of any object (`.heap`), or a function's result (`()12`). */
export type Holder = number | string;

/**
 * A holder's value after some moves. `+0` wraps it as item 0 of something, and `-0` takes item 0 out
 * of it. `*` is any item, `#` is a key, and `~` adds or subtracts.
 */
export interface Source {
  holder: Holder;
  moves: string[];
}

export interface Flow extends Source {
  to: Holder;
  /** It goes into a collection that is already there. */
  isStore?: boolean;
}

/** `on[key]`, `on.get(key)` and their like. */
export interface Lookup {
  on: Source[];
  key: Source[];
  isWrite: boolean;
}

/** Which part of the first value has arrived, and what it is wrapped in, outermost first. */
interface Arrival {
  part: string[];
  wraps: string[];
  hasOffset?: boolean;
}

/** Stand for arithmetic that gives a parent or a child in a heap, and for its 0-based form. */
export const HEAP_INDEX = 'heap index';
export const HEAP_INDEX_FROM_0 = 'heap index from 0';

const MAX_NESTING = 4;
/** Code that takes apart and wraps one value in very many ways is not followed further. */
const MAX_ARRIVALS = 40;

export type FlowsFrom = Partial<Record<Holder, Flow[]>>;

export function sourceOf(holder: Holder): Source {
  return { holder, moves: [] };
}

/** The holders whose values these are, as they stand. */
export function bareHoldersIn(sources: Source[]): Holder[] {
  return sources.flatMap(({ holder, moves }) => (moves.length === 0 ? holder : []));
}

/** Everywhere that the value of some holders may get to. The order of the code is ignored. */
export class Spread {
  private readonly arrivals = new Map<Holder, Map<string, Arrival>>();

  constructor(
    flows: FlowsFrom,
    seeds: Iterable<Holder>,
    private readonly followsOffsets = false,
  ) {
    const pending: [Holder, Arrival][] = [];
    const add = (holder: Holder, arrival: Arrival): void => {
      const known = this.arrivals.get(holder) ?? new Map<string, Arrival>();
      const key = `${arrival.part} ${arrival.wraps} ${arrival.hasOffset}`;
      if (known.has(key) || known.size >= MAX_ARRIVALS) return;
      this.arrivals.set(holder, known.set(key, arrival));
      pending.push([holder, arrival]);
    };
    for (const seed of seeds) add(seed, { part: [], wraps: [] });
    for (const [holder, arrival] of pending) {
      for (const { to, moves } of flows[holder] ?? []) {
        for (const moved of this.after(moves, arrival)) add(to, moved);
      }
    }
  }

  of(sources: Source[]): Arrival[] {
    return sources.flatMap(({ holder, moves }) =>
      [...(this.arrivals.get(holder)?.values() ?? [])].flatMap((it) => this.after(moves, it)),
    );
  }

  at(holder: Holder): Arrival[] {
    return this.of([sourceOf(holder)]);
  }

  /** Whether the value itself, or its part at that depth, is what the sources give. */
  gives(sources: Source[], depth = 0): boolean {
    return this.of(sources).some(({ part, wraps }) => part.length === depth && wraps.length === 0);
  }

  private after(moves: string[], arrival: Arrival): Arrival[] {
    let { part, wraps, hasOffset } = arrival;
    for (const move of moves) {
      const item = move.slice(1);
      if (move === '~' && (!this.followsOffsets || wraps.length > 0)) return [];
      if (move === '~') hasOffset = true;
      else if (move[0] === '+') wraps = [item, ...wraps];
      else if (wraps.length === 0) part = [...part, item];
      else if (isSameItem(wraps[0], item)) wraps = wraps.slice(1);
      else return [];
    }
    return Math.max(part.length, wraps.length) > MAX_NESTING ? [] : [{ part, wraps, hasOffset }];
  }
}

export function isSameItem(a: string, b: string): boolean {
  const isIndex = (item: string): boolean => /^\d+$/.test(item);
  return a === b || (a === '*' && isIndex(b)) || (b === '*' && isIndex(a));
}
