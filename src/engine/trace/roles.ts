// What a collection is, judged by what the whole run and the code do with it. Names play no part.
import memoize from 'lodash/memoize';
import { idsIn, isRef, isSame, type LiveObject } from '../live/model';
import { type Network, NetworkReader } from './networks';
import type { Given } from './recording';
import type { Replay } from './replay';
import { HEAP_INDEX, HEAP_INDEX_FROM_0 } from './spread';

export interface Role {
  kind: 'array' | 'map' | 'set' | 'stack' | 'queue' | 'heap' | 'grid' | 'intervals';
  /** For a heap: the index of its root. */
  root?: number;
  /** The graph or the forest that it stands for. */
  network?: Network;
}

/** Its items wait for their turn. */
export function isWaitingLine({ kind }: Role): boolean {
  return kind === 'stack' || kind === 'queue' || kind === 'heap';
}

export function parentInHeap(index: number, root: number): number {
  return ((index - root - 1) >> 1) + root;
}

export class Roles {
  readonly of = memoize((id: number): Role => this.find(id));
  /** Every end that an interval of the input ever has. */
  readonly ends: number[] = [];
  /** The arguments of the run that the problem says something about. */
  private readonly given = new Map<number, Given>();
  /** Each interval of the input, and the answer of a problem that has them. */
  private readonly intervals: number[] = [];

  constructor(private readonly replay: Replay) {
    const { recording, entry, history } = replay;
    entry?.args.forEach(({ value }, at) => {
      const given = recording.given[at];
      if (!isRef(value) || !given?.picture) return;
      this.given.set(value.id, given);
      if (given.picture !== 'intervals') return;
      const pairs = idsIn(history.contentsOf(value.id)[0].values);
      this.intervals.push(...pairs, ...idsIn([value, entry.result]));
      const ends = pairs.flatMap(history.contentsOf).flatMap(({ values }) => values);
      this.ends.push(...ends.filter((it) => typeof it === 'number'));
    });
  }

  private find(id: number): Role {
    const { history, linkage } = this.replay;
    const { kind, values } = history.latest(id);
    if (kind === 'set' || kind === 'stack' || kind === 'queue') return { kind };
    if (kind === 'heap') return { kind, root: 0 };
    const reader = new NetworkReader(id, history);
    const network = reader.adjacency() ?? reader.parents(values.some((it) => linkage.familyOf(it)));
    if (kind !== 'array') return { kind: 'map', network };
    if (network) return { kind, network };

    const given = this.given.get(id);
    if (given?.picture?.endsWith('edges'))
      return { kind, network: this.hasAdjacency() ? undefined : reader.edgeList(given) };
    const root = this.rootOfHeap(id, reader);
    if (root !== undefined) return { kind: 'heap', root };

    const members = history.membersOf(id);
    if (members.length > 0 && [id, ...members].some((it) => this.intervals.includes(it)))
      return { kind: 'intervals' };
    const methods = new Set(history.methodsOf(id));
    const isOverwritten = reader.lookups.some(({ isWrite, key }) => isWrite && key.length > 0);
    if (methods.has('push') && !methods.has('sort') && !methods.has('splice') && !isOverwritten) {
      if (methods.has('shift')) return { kind: 'queue' };
      if (methods.has('pop') && !methods.has('unshift')) return { kind: 'stack' };
    }
    const rows = members.map(history.latest);
    if (rows.length === 0 || rows.some((it) => it.kind !== 'array')) return { kind };
    const isWide =
      rows.every(({ size }) => size > 3 && size === rows[0].size) && !methods.has('push');
    const isGrid = reader.rowLookups.length > 0 || given?.picture === 'grid' || isWide;
    return isGrid ? { kind: 'grid', network: reader.matrix() } : { kind };
  }

  /** Where the code builds its own graph, a second drawing of the same edges would only crowd it. */
  private hasAdjacency(): boolean {
    const { history, linkage } = this.replay;
    return [...history.held.values()]
      .flatMap((ids) => (ids.size < 3 ? [...ids] : []))
      .filter((id) => !this.given.has(id) && !linkage.familyOf({ id }))
      .some((id) => this.of(id).network?.kind === 'graph');
  }

  /** In a heap the code works out parents or children, and items move between those places. */
  private rootOfHeap(id: number, { spread, lookups }: NetworkReader): number | undefined {
    const { history } = this.replay;
    // Its unused places would be drawn as items, and a table that is filled in copies its values.
    if (history.fillerOf(id) !== undefined) return undefined;
    const isIndexedBy = (holder: string): boolean =>
      lookups.some(({ key }) => history.spreadOf([holder]).gives(key));
    const arrivals = history.holdersOf(id).flatMap((holder) => spread.at(holder));
    const movesItems = arrivals.some(({ part, wraps }) => part.length === 1 && wraps.length === 1);
    if (!movesItems || !isIndexedBy(HEAP_INDEX)) return undefined;
    const contents = history.contentsOf(id);
    const firsts = contents.flatMap(({ values }) => values.slice(0, 1));
    const usesFirst = firsts.some((it) => !isSame(it, firsts[0])) || isIndexedBy(HEAP_INDEX_FROM_0);
    const root = usesFirst && firsts.at(-1) !== null ? 0 : 1;

    const isHeapMove = (from: number, to: number): boolean =>
      [from, to].includes(root) ||
      parentInHeap(from, root) === to ||
      parentInHeap(to, root) === from;
    const moves = contents.slice(1).flatMap((now, at) => movesBetween(contents[at], now));
    const fitting = moves.filter(({ from, to }) => from.some((it) => isHeapMove(it, to)));
    return fitting.length >= moves.length * 0.75 ? root : undefined;
  }
}

/** The cells that got a value which was elsewhere in the array, and the places where it was. */
function movesBetween(old: LiveObject, now: LiveObject): { from: number[]; to: number }[] {
  return now.values.flatMap((value, to) => {
    if (now.size !== old.size || isSame(value, old.values[to])) return [];
    const from = [...old.values.keys()].filter((at) => isSame(old.values[at], value));
    return from.length > 0 ? { from, to } : [];
  });
}
