// What a collection is, judged by what the whole run and the code do with it. Names play no part.
import memoize from 'lodash/memoize';
import { isRef, isSame, type LiveObject, type LiveValue } from '../live/model';
import { adjacencyOf, edgeListOf, matrixOf, type Network, parentsOf } from './networks';
import type { Given } from './recording';
import type { Replay } from './replay';
import { HEAP_INDEX, HEAP_INDEX_FROM_0, type Lookup } from './spread';

export interface Role {
  kind: 'array' | 'map' | 'set' | 'stack' | 'queue' | 'heap' | 'grid' | 'intervals';
  /** For a heap: the index of its root. */
  root?: number;
  /** The graph or the forest that it stands for. */
  network?: Network;
}

export const rolesOf = memoize((replay: Replay) => new Roles(replay));
rolesOf.cache = new WeakMap();

export class Roles {
  readonly of = memoize((id: number): Role => this.find(id));
  /** The arguments of the run that the problem says something about. */
  private readonly given = new Map<number, Given>();
  /** Each interval of the input, and the answer of a problem that has them. */
  private readonly intervals = new Set<number>();

  constructor(private readonly replay: Replay) {
    const { recording, calls, history, steps } = replay;
    const entry = calls.find(({ depth, name }) => depth === 1 && name !== 'constructor');
    (entry ? replay.argumentsOf(entry) : []).forEach(({ value }, at) => {
      const given = recording.given[at];
      if (!isRef(value) || !given?.picture) return;
      this.given.set(value.id, given);
      if (given.picture !== 'intervals') return;
      const held = [
        value,
        steps[entry!.returned ?? -1]?.result,
        ...history.contentsOf(value.id)[0].values,
      ];
      for (const it of held) if (isRef(it)) this.intervals.add(it.id);
    });
  }

  /** The least and the greatest end of any interval of the input, at any time. */
  readonly extent = memoize((): number[] => {
    const ends = [...this.intervals]
      .flatMap((id) => this.replay.history.contentsOf(id).flatMap(({ values }) => values))
      .filter((it) => typeof it === 'number');
    return ends.length > 0 ? [Math.min(...ends), Math.max(...ends)] : [];
  });

  /** The objects that a collection ever holds. */
  membersOf(id: number): number[] {
    const values = this.replay.history.contentsOf(id).flatMap((it) => it.values);
    return [...new Set(values.filter(isRef).map((it) => it.id))];
  }

  methodsOf(id: number): string[] {
    const holders = this.replay.history.holdersOf(id);
    return this.replay.recording.usage.uses
      .filter(({ of }) => holders.includes(of.path.length > 0 ? `.${of.path.at(-1)}` : of.variable))
      .flatMap(({ methods }) => methods);
  }

  private find(id: number): Role {
    const { history, recording } = this.replay;
    const { kind } = history.latest(id);
    if (kind === 'set' || kind === 'stack' || kind === 'queue') return { kind };
    if (kind === 'heap') return { kind, root: 0 };
    const spread = history.spreadOf(history.holdersOf(id));
    const network = adjacencyOf(id, spread, this.replay) ?? parentsOf(id, spread, this.replay);
    if (kind !== 'array') return { kind: 'map', network };
    if (network) return { kind: 'array', network };

    const given = this.given.get(id);
    if (given?.picture?.endsWith('edges'))
      return {
        kind,
        network: this.hasAdjacency() ? undefined : edgeListOf(id, spread, given, this.replay),
      };
    const lookups = recording.usage.lookups.filter(({ on }) => spread.gives(on));
    const movesItems = history
      .holdersOf(id)
      .some((holder) =>
        spread.at(holder).some(({ part, wraps }) => part.length === 1 && wraps.length === 1),
      );
    const root = movesItems ? this.rootOfHeap(id, lookups) : undefined;
    if (root !== undefined) return { kind: 'heap', root };

    const members = this.membersOf(id);
    if ([id, ...members].some((it) => this.intervals.has(it)) && members.length > 0)
      return { kind: 'intervals' };
    const methods = this.methodsOf(id);
    const isRearranged =
      methods.some((it) => /^(sort|splice)$/.test(it)) ||
      lookups.some((it) => it.isWrite && it.key.length > 0);
    if (methods.includes('push') && !isRearranged) {
      if (methods.includes('shift')) return { kind: 'queue' };
      if (methods.includes('pop') && !methods.includes('unshift')) return { kind: 'stack' };
    }
    const rows = members.map((it) => history.latest(it));
    const cellLookups = recording.usage.lookups.filter(
      ({ on, key }) => spread.gives(on, 1) && key.length > 0,
    );
    const isWide =
      rows.every(({ size }) => size > 3 && size === rows[0].size) && !methods.includes('push');
    const isGrid =
      rows.length > 0 &&
      rows.every((it) => it.kind === 'array') &&
      (cellLookups.length > 0 || given?.picture === 'grid' || isWide);
    return isGrid
      ? { kind: 'grid', network: matrixOf(id, lookups, cellLookups, this.replay) }
      : { kind };
  }

  /** Where the code builds its own graph, a second drawing of the same edges would only crowd it. */
  private hasAdjacency(): boolean {
    const held = new Set(
      [...this.replay.history.held.values()].flatMap((ids) => (ids.size < 3 ? [...ids] : [])),
    );
    return [...held].some(
      (id) =>
        !this.given.has(id) &&
        !this.replay.linkage.familyOf({ id }) &&
        this.of(id).network?.kind === 'graph',
    );
  }

  /** In a heap the code works out parents or children, and items move between those places. */
  private rootOfHeap(id: number, lookups: Lookup[]): number | undefined {
    const { history, steps } = this.replay;
    const isIndexedBy = (holder: string): boolean => {
      const spread = history.spreadOf([holder]);
      return lookups.some(({ key }) => spread.gives(key));
    };
    if (!isIndexedBy(HEAP_INDEX)) return undefined;
    const contents = history.contentsOf(id);
    const firsts = contents.flatMap(({ values }) => values.slice(0, 1));
    const usesFirst =
      firsts.some((it) => !isSame(it, firsts[0])) ||
      steps.some(({ touches }) =>
        touches?.some((it) => it.on === id && it.key === 0 && it.isWrite),
      );
    const root = firsts.at(-1) !== null && (usesFirst || isIndexedBy(HEAP_INDEX_FROM_0)) ? 0 : 1;

    const parentOf = (index: number): number => ((index - root - 1) >> 1) + root;
    const isHeapMove = (from: number, to: number): boolean =>
      to === root || from === root || parentOf(from) === to || parentOf(to) === from;
    const moves = contents.slice(1).flatMap((now, at) => movesBetween(contents[at], now));
    const fitting = moves.filter(({ from, to }) => from.some((it) => isHeapMove(it, to)));
    const isGrown = contents.some(({ size }) => size !== contents[0].size);
    return (moves.length > 0 || isGrown) && fitting.length >= moves.length * 0.75
      ? root
      : undefined;
  }
}

/** The cells that got a value which was elsewhere in the array, and the places where it was. */
function movesBetween(old: LiveObject, now: LiveObject): { from: number[]; to: number }[] {
  const placesOf = (value: LiveValue): number[] =>
    [...old.values.keys()].filter((at) => isSame(old.values[at], value));
  if (now.size !== old.size) return [];
  return now.values
    .map((value, to) => ({ from: isSame(value, old.values[to]) ? [] : placesOf(value), to }))
    .filter(({ from }) => from.length > 0);
}
