// Collections of plain values that stand for a graph or a forest. The evidence is that the code
// follows them: what it takes out of one becomes a key into it again.
import uniqBy from 'lodash/uniqBy';
import {
  entriesOf,
  isRaw,
  isRef,
  isSame,
  type LiveObject,
  type LiveValue,
  type Ref,
} from '../live/model';
import type { Given } from './recording';
import type { Replay } from './replay';
import { type Holder, isSameItem, type Lookup, type Source, type Spread } from './spread';

/** An edge, and the cell that holds it. Vertices go by their text, as an object's keys do. */
export interface Edge {
  from: string;
  to: string;
  label?: string;
  holder: number;
  key: LiveValue;
}

/** The same before its end is known to be a vertex. In a slotted row the keys label the edges. */
type RowEntry = Omit<Edge, 'to'> & { to: LiveValue; isSlotted: boolean };

/** The contents of an object: one for a moment of the run, or all that it ever had. */
export type Contents = (id: number) => LiveObject[];

export interface Network {
  kind: 'graph' | 'forest' | 'trie';
  note: string;
  isUndirected?: boolean;
  read(contents: Contents): { vertices: string[]; edges: Edge[] };
  /** The holders whose values the code uses as keys into it. */
  keys: Holder[];
  /** What a vertex is wrapped in where some sources give one. `[]` is a bare vertex. */
  wrapsIn(sources: Source[]): string[][];
}

const isVertex = (value: LiveValue | undefined): value is number | string =>
  typeof value === 'number' || typeof value === 'string';
const isHole = (value: LiveValue): boolean => value === null || isSame(value, { raw: 'undefined' });
const plainText = (value: LiveValue): string =>
  isRaw(value) ? value.raw : isRef(value) ? '…' : String(value);

const MIN_PLACES = 10;
/** What a matrix may hold where there is no edge. The first of these that it has is taken. */
const NO_EDGE = [
  Infinity,
  undefined,
  null,
  false,
  Number.MAX_SAFE_INTEGER,
  Number.MAX_VALUE,
  1e9,
  -1,
];

function labelOf(values: LiveValue[]): string | undefined {
  const shown = values.filter((it) => it !== true);
  return shown.length > 0 ? shown.map(plainText).join(', ') : undefined;
}

/** A record's field that names a vertex, and then its other values. A bare vertex is itself. */
function endOf(value: LiveValue, field: string | undefined, contents: Contents): LiveValue[] {
  if (!isRef(value)) return [value];
  const entries = entriesOf(contents(value.id).at(-1)!);
  const end = entries.find(([name]) => String(name) === field);
  return end ? [end, ...entries.filter((it) => it !== end)].map(([, it]) => it) : [value];
}

/** Rows of neighbours: lists, sets or maps, of bare vertices or of records with a weight. */
export function adjacencyOf(id: number, spread: Spread, replay: Replay): Network | undefined {
  const ever: Contents = (it) => replay.history.contentsOf(it);
  const cells = ever(id).flatMap(entriesOf);
  if (!cells.every(([key, row]) => isVertex(key) && (isRef(row) || isHole(row)))) return undefined;

  const rowsIn = (contents: Contents): [from: string, row: number][] =>
    uniqBy(
      contents(id)
        .flatMap(entriesOf)
        .flatMap(([key, row]): [string, number][] => (isRef(row) ? [[String(key), row.id]] : [])),
      String,
    );
  /** A row that starts full of one value has a place for each child, as in a trie. */
  const fillerOf = (row: number): LiveValue | undefined => {
    const [{ kind, values }] = ever(row);
    return kind === 'array' &&
      values.length >= MIN_PLACES &&
      values.every((it) => isSame(it, values[0]))
      ? values[0]
      : undefined;
  };
  const entriesIn = (contents: Contents, [, item, field]: string[]): RowEntry[] =>
    rowsIn(contents).flatMap(([from, holder]) => {
      const filler = fillerOf(holder);
      return contents(holder).flatMap((row) => {
        const isSlotted = row.keys ? item === '*' && field !== '0' : filler !== undefined;
        return entriesOf(row)
          .filter(([, value]) => !isSame(value, filler))
          .map(([key, value]) => {
            const [to, ...rest] = isSlotted
              ? [value, key]
              : row.keys
                ? [key, value]
                : endOf(value, field, contents);
            return {
              from,
              to,
              label: labelOf(rest),
              holder,
              key: row.kind === 'set' ? value : key,
              isSlotted,
            };
          });
      });
    });
  const isKeyed = ever(id).some(({ keys }) => keys);
  const part = followedParts(spread, replay).find((it) => {
    const ends = it[1] === '*' || it[1] === '#' ? entriesIn(ever, it) : [];
    return (
      ends.length > 0 && ends.every(({ to }) => isVertex(to) && (isKeyed || /^\d+$/.test(`${to}`)))
    );
  });
  if (!part) return undefined;

  const all = uniqBy(entriesIn(ever, part), ({ holder, key, to }) => `${holder} ${key} ${to}`);
  const isTrie = all.every(({ isSlotted }) => isSlotted) && uniqBy(all, 'to').length === all.length;
  const letterOf = replay.history.lettersOf(all.map(({ key }) => key));
  const read: Network['read'] = (contents) => ({
    vertices: rowsIn(contents).map(([from]) => from),
    edges: entriesIn(contents, part).map((it) => ({
      ...it,
      to: plainText(it.to),
      label: isTrie ? letterOf(it.key) : it.label,
    })),
  });
  const space = vertexSpace(keysInto(spread, replay), replay, spread, [part]);
  return { kind: isTrie ? 'trie' : 'graph', note: '', read, ...space };
}

/** Each cell names another cell. It is a forest where it starts with roots, as a union-find does. */
export function parentsOf(id: number, spread: Spread, replay: Replay): Network | undefined {
  const ever: Contents = (it) => replay.history.contentsOf(it);
  const cellsOf = (
    item: LiveObject,
    contents: Contents,
    field?: string,
  ): { key: LiveValue; to: LiveValue; rest: LiveValue[]; isRoot: boolean }[] =>
    entriesOf(item).map(([key, value]) => {
      const [to, ...rest] = endOf(value, field, contents);
      const isSentinel =
        isHole(to) || (Number(to) < 0 && !item.keys?.some((it) => `${it}` === `${to}`));
      return { key, to, rest, isRoot: isSentinel || String(to) === String(key) };
    });
  const last = replay.history.latest(id);
  const part = followedParts(spread, replay).find(([item, field, ...deeper]) => {
    if (item !== '*' || field === '*' || field === '#' || deeper.length > 0 || last.size === 0)
      return false;
    const cells = ever(id).flatMap((it) => cellsOf(it, ever, field));
    const isSound = cells.every(({ key, to }) => isVertex(key) && (isVertex(to) || isHole(to)));
    const isAsFollowed = last.values.every(
      (it) => isHole(it) || isRef(it) === (field !== undefined),
    );
    return (
      isSound &&
      isAsFollowed &&
      (last.keys ||
        cellsOf(last, ever, field).every(({ to, isRoot }) => isRoot || Number(to) in last.values))
    );
  });
  // A map of nodes by their own keys has records that name their cell, and is no forest.
  const hasLinks = ever(id).some((it) =>
    cellsOf(it, ever, part?.[1]).some(({ isRoot }) => !isRoot),
  );
  if (!part || (part[1] && (!hasLinks || last.values.some((it) => replay.linkage.familyOf(it)))))
    return undefined;

  const asMade: Contents = (it) => ever(it).slice(0, 1);
  const isAllRoots = (item: LiveObject): boolean =>
    cellsOf(item, asMade, part[1]).every(({ isRoot }) => isRoot);
  const isForest = ever(id)
    .slice(0, Math.max(1, ever(id).length - 1))
    .some(isAllRoots);
  const read: Network['read'] = (contents) => {
    const cells = contents(id).flatMap((it) => cellsOf(it, contents, part[1]));
    const edges = cells
      .filter(({ key, to, isRoot }) => !isRoot || (!isForest && to === key))
      .map(({ key, to, rest }) => ({
        from: String(key),
        to: String(to),
        label: labelOf(rest),
        holder: id,
        key,
      }));
    return { vertices: cells.map(({ key }) => String(key)), edges };
  };
  return {
    kind: isForest ? 'forest' : 'graph',
    note: isForest ? 'each arrow leads to a parent' : 'each key leads to its value',
    read,
    ...vertexSpace(keysInto(spread, replay), replay, spread, [part]),
  };
}

/** Pairs, perhaps with a weight, that the problem calls edges. */
export function edgeListOf(id: number, spread: Spread, given: Given, replay: Replay): Network {
  const read: Network['read'] = (contents) => {
    const edges = contents(id)
      .flatMap(entriesOf)
      .flatMap(([key, pair]): Edge[] => {
        const [from, to, ...rest] = isRef(pair) ? contents(pair.id)[0].values : [];
        if (!isVertex(from) || !isVertex(to)) return [];
        return [{ from: `${from}`, to: `${to}`, label: labelOf(rest), holder: id, key }];
      });
    return { vertices: (given.vertices ?? []).map(String), edges };
  };
  const isUndirected = given.picture === 'edges';
  const space = vertexSpace([], replay, spread, [
    ['*', '0'],
    ['*', '1'],
  ]);
  return {
    kind: 'graph',
    note: isUndirected ? '' : '[a, b] is a → b',
    isUndirected,
    read,
    ...space,
  };
}

/**
 * A square whose rows and columns are the same things, since both index one other collection that
 * the code fills in. A table of a dynamic programme is written to the end, and so is none.
 */
export function matrixOf(
  id: number,
  rowLookups: Lookup[],
  cellLookups: Lookup[],
  replay: Replay,
): Network | undefined {
  const { history, recording, steps } = replay;
  const { values, size } = history.latest(id);
  const rows = new Set(values.filter(isRef).map((it) => it.id));
  if (size < 2 || rows.size < size || [...rows].some((it) => history.latest(it).size !== size))
    return undefined;
  const cells = [...rows].flatMap((it) => history.latest(it).values);
  if (!cells.every((it) => typeof it !== 'string' && !isRef(it))) return undefined;
  const lastWrite = Math.max(...[...rows].map((it) => history.versions.get(it)!.from.at(-1)!));
  const reads = steps
    .slice(lastWrite + 1)
    .flatMap(({ touches = [] }) => touches.filter(({ on }) => rows.has(on as number)));
  if (reads.length < size - 1) return undefined;

  const [rowKeys, columnKeys] = [rowLookups, cellLookups].map(bareKeysOf);
  const [byRow, byColumn] = [rowKeys, columnKeys].map((keys) => {
    const spread = history.spreadOf(keys);
    const others = recording.usage.lookups.filter(
      (it) => spread.gives(it.key) && !rowLookups.includes(it),
    );
    return others.flatMap(({ on }) =>
      on.filter(({ moves }) => moves.length === 0).map((it) => it.holder),
    );
  });
  const isFilledIn = (holder: Holder): boolean =>
    [...(history.held.get(holder) ?? [])].some(
      (it) => history.contentsOf(it).length > 1 && !history.latest(it).values.some(isRef),
    );
  if (!byRow.some((it) => byColumn.includes(it) && isFilledIn(it))) return undefined;

  const texts = new Set(cells.map(plainText));
  const none = NO_EDGE.map(String).find((it) => texts.has(it)) ?? '0';
  const isWeighted = [...texts].some((it) => it !== none && !/^(0|1|true)$/.test(it));
  const read: Network['read'] = (contents) => {
    const all = entriesOf(contents(id).at(-1)!);
    const edges = all.flatMap(([from, row]) =>
      (isRef(row) ? entriesOf(contents(row.id).at(-1)!) : [])
        .filter(([to, value]) => to !== from && plainText(value) !== none)
        .map(([to, value]) => ({
          from: String(from),
          to: String(to),
          label: isWeighted || value === 0 ? plainText(value) : undefined,
          holder: (row as Ref).id,
          key: to,
        })),
    );
    return { vertices: all.map(([key]) => String(key)), edges };
  };
  const note = `no edge for ${none}, or on the diagonal`;
  return {
    kind: 'graph',
    note,
    read,
    ...vertexSpace([...rowKeys, ...columnKeys], replay),
    keys: rowKeys,
  };
}

/** The parts of a collection that become keys into it. */
function followedParts(spread: Spread, { recording }: Replay): string[][] {
  return recording.usage.lookups
    .filter(({ on }) => spread.gives(on))
    .flatMap(({ key }) => spread.of(key))
    .filter(({ part, wraps }) => wraps.length === 0 && part.length > 0 && part[0] !== '#')
    .map(({ part }) => part);
}

function keysInto(spread: Spread, { recording }: Replay): Holder[] {
  return bareKeysOf(recording.usage.lookups.filter(({ on }) => spread.gives(on)));
}

function bareKeysOf(lookups: Lookup[]): Holder[] {
  return lookups.flatMap(({ key }) =>
    key.filter(({ moves }) => moves.length === 0).map((it) => it.holder),
  );
}

/** A vertex is whatever is used as a key, or comes from one of these parts of the collection. */
function vertexSpace(
  keys: Holder[],
  { history }: Replay,
  spread?: Spread,
  parts: string[][] = [],
): Pick<Network, 'keys' | 'wrapsIn'> {
  const fromKeys = history.spreadOf(keys);
  const isEnd = (part: string[]): boolean =>
    parts.some(
      (it) =>
        it.length === part.length &&
        it.every((item, at) => item === part[at] || (item === '*' && isSameItem(item, part[at]))),
    );
  const wrapsIn = (sources: Source[]): string[][] =>
    [
      ...fromKeys.of(sources).filter(({ part }) => part.length === 0),
      ...(spread?.of(sources).filter(({ part }) => isEnd(part)) ?? []),
    ].map(({ wraps }) => wraps);
  return { keys, wrapsIn };
}
