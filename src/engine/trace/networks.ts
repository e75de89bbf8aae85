// Collections of plain values that stand for a graph or a forest. The evidence is that the code
// follows them: what it takes out of one becomes a key into it again.
import { entriesOf, isRaw, isRef, isSame, type LiveObject, type LiveValue } from '../live/model';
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

/** The contents of an object: one for a moment of the run, or all that it ever had. */
export type Contents = (id: number) => LiveObject[];

export interface Network {
  kind: 'graph' | 'forest';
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

/** Rows of neighbours: lists, sets or maps, of bare vertices or of records with a weight. */
export function adjacencyOf(id: number, spread: Spread, replay: Replay): Network | undefined {
  const ever: Contents = (it) => replay.history.contentsOf(it);
  if (!ever(id).every(({ values }) => values.every((it) => isRef(it) || isHole(it))))
    return undefined;
  const parts = followedParts(spread, replay).filter((it) => it.length > 1 && /^[*#]$/.test(it[1]));
  for (const part of parts) {
    const field = part[2];
    let isSound = true;
    const edgesIn = (from: string, holder: number, contents: Contents): Edge[] =>
      contents(holder).flatMap((row) =>
        entriesOf(row).flatMap(([key, value]): Edge[] => {
          const record = !row.keys && isRef(value) ? entriesOf(contents(value.id)[0]) : undefined;
          const end = record?.find(([name]) => String(name) === field);
          const to = row.keys ? key : record ? end?.[1] : value;
          const rest = row.keys
            ? [value]
            : (record?.filter((it) => it !== end).map((it) => it[1]) ?? []);
          isSound &&= isVertex(to);
          if (!isVertex(to)) return [];
          const label =
            rest
              .filter((it) => it !== true)
              .map(plainText)
              .join(', ') || undefined;
          return [{ from, to: String(to), label, holder, key: row.kind === 'set' ? value : key }];
        }),
      );
    const read: Network['read'] = (contents) => {
      const rows = contents(id)
        .flatMap(entriesOf)
        .filter(([, row]) => isRef(row));
      const distinct = new Map(
        rows.map(([key, row]) => [
          `${plainText(key)} ${(row as { id: number }).id}`,
          [plainText(key), (row as { id: number }).id] as const,
        ]),
      );
      const edges = [...distinct.values()].flatMap(([from, row]) => edgesIn(from, row, contents));
      return { vertices: rows.map(([key]) => plainText(key)), edges };
    };
    const { edges } = read(ever);
    const isKeyed = ever(id).some(({ keys }) => keys);
    const hasPlainKeys = ever(id).every(({ keys = [] }) => keys.every(isVertex));
    if (
      isSound &&
      hasPlainKeys &&
      edges.length > 0 &&
      (isKeyed || edges.every(({ to }) => /^\d+$/.test(to)))
    ) {
      return {
        kind: 'graph',
        note: '',
        read,
        ...vertexSpace(keysInto(spread, replay), replay, spread, [part]),
      };
    }
  }
  return undefined;
}

/** Each cell names another cell. It is a forest where it starts with roots, as a union-find does. */
export function parentsOf(id: number, spread: Spread, replay: Replay): Network | undefined {
  const contents = replay.history.contentsOf(id);
  if (!followedParts(spread, replay).some((it) => `${it}` === '*')) return undefined;
  if (
    !contents.every(
      ({ keys = [], values }) =>
        keys.every(isVertex) && values.every((it) => isVertex(it) || isHole(it)),
    )
  )
    return undefined;
  const isRoot = (key: LiveValue, value: LiveValue): boolean =>
    isHole(value) || Number(value) < 0 || String(value) === String(key);
  const namesCells = (item: LiveObject): boolean => {
    const keys = new Set(entriesOf(item).map(([key]) => String(key)));
    return entriesOf(item).every(([key, value]) => isRoot(key, value) || keys.has(String(value)));
  };
  const last = contents.at(-1)!;
  if (last.size === 0 || !namesCells(last)) return undefined;
  const isForest =
    contents.length > 1 &&
    contents.some((it) => it.size > 0 && entriesOf(it).every(([key, value]) => isRoot(key, value)));
  const read: Network['read'] = (contentsOf) => {
    const cells = contentsOf(id).flatMap(entriesOf);
    const edges = cells
      .filter(([key, value]) =>
        isForest ? !isRoot(key, value) : isVertex(value) && !(Number(value) < 0),
      )
      .map(([key, value]) => ({ from: String(key), to: String(value), holder: id, key }));
    return { vertices: cells.map(([key]) => String(key)), edges };
  };
  const note = isForest ? 'each arrow leads to a parent' : 'each index leads to its value';
  return {
    kind: isForest ? 'forest' : 'graph',
    note,
    read,
    ...vertexSpace(keysInto(spread, replay), replay, spread, [['*']]),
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
        return [
          {
            from: String(from),
            to: String(to),
            label: rest.map(plainText).join(', ') || undefined,
            holder: id,
            key,
          },
        ];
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
  const none =
    [
      'Infinity',
      'undefined',
      'null',
      'false',
      `${Number.MAX_SAFE_INTEGER}`,
      `${Number.MAX_VALUE}`,
      '1000000000',
      '-1',
    ].find((it) => texts.has(it)) ?? '0';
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
          holder: (row as { id: number }).id,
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
