// Collections of plain values that stand for a graph or a forest. The evidence is that the code
// follows them: what it takes out of one becomes a key into it again.
import uniqBy from 'lodash/uniqBy';
import {
  entriesOf,
  idsIn,
  isRaw,
  isRef,
  isSame,
  isUndefined,
  type LiveObject,
  type LiveValue,
} from '../live/model';
import type { History } from './history';
import type { Given } from './recording';
import {
  bareHoldersIn,
  type Holder,
  isSameItem,
  type Lookup,
  type Source,
  type Spread,
} from './spread';

/** The contents of an object: one for a moment of the run, or all that it ever had. */
export type Contents = (id: number) => LiveObject[];

/** `holder[key]` is `value`. */
interface Cell {
  holder: number;
  key: LiveValue;
  value: LiveValue;
}

/** A cell that stands for an edge. */
export interface Edge extends Cell {
  from: LiveValue;
  to: LiveValue;
  label?: string;
}

export interface Network {
  kind: 'graph' | 'forest' | 'trie';
  note?: string;
  isUndirected?: boolean;
  /** The ends of the edges are vertices too. */
  vertices(contents: Contents): LiveValue[];
  edges(contents: Contents): Edge[];
  /** The holders whose values the code uses as keys into it. */
  keys: Holder[];
  /** What a vertex is wrapped in where some sources give one. `[]` is a bare vertex. */
  wrapsIn(sources: Source[]): string[][];
}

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

const isVertex = (value?: LiveValue): boolean =>
  typeof value === 'number' || typeof value === 'string';
const isHole = (value: LiveValue): boolean => value === null || isUndefined(value);

/** Vertices go by their text, as an object's keys do. */
export function plainText(value: LiveValue): string {
  return isRaw(value) ? value.raw : isRef(value) ? '…' : String(value);
}

function cellsOf(holder: number, contents: Contents): Cell[] {
  const entries = uniqBy(contents(holder).flatMap(entriesOf), (it) => JSON.stringify(it));
  return entries.map(([key, value]) => ({ holder, key, value }));
}

/** Whatever follows the two ends labels the edge. */
function edgeAt(cell: Cell, [from, to, ...rest]: LiveValue[]): Edge {
  const shown = rest.filter((it) => it !== true).map(plainText);
  return { ...cell, from, to, label: shown.length > 0 ? shown.join(', ') : undefined };
}

/** A record's field that names a vertex, and then its other values. A bare vertex is itself. */
function endOf(value: LiveValue, field: string | undefined, contents: Contents): LiveValue[] {
  if (!isRef(value)) return [value];
  const entries = entriesOf(contents(value.id).at(-1)!);
  const end = entries.find(([name]) => String(name) === field);
  return end ? [end, ...entries.filter((it) => it !== end)].map(([, it]) => it) : [value];
}

/** The ways to read one collection as a network. Each gives nothing without the evidence for it. */
export class NetworkReader {
  /** Where the collection and its parts get to in the code. */
  readonly spread: Spread;
  /** The code's lookups in it, and in its rows. */
  readonly lookups: Lookup[];
  readonly rowLookups: Lookup[];
  /** Its parts that become keys into it. */
  private readonly followed: string[][];
  private readonly ever: Contents;

  constructor(
    private readonly id: number,
    private readonly history: History,
  ) {
    const { lookups } = history.recording.usage;
    this.ever = history.contentsOf;
    this.spread = history.spreadOf(history.holdersOf(id));
    this.lookups = lookups.filter(({ on }) => this.spread.gives(on));
    this.rowLookups = lookups.filter(({ on, key }) => this.spread.gives(on, 1) && key.length > 0);
    this.followed = this.lookups
      .flatMap(({ key }) => this.spread.of(key))
      .filter(({ part, wraps }) => wraps.length === 0 && part.length > 0 && part[0] !== '#')
      .map(({ part }) => part);
  }

  /** Rows of neighbours: lists, sets or maps, of bare vertices or of records with a weight. */
  adjacency(): Network | undefined {
    const { id, ever, history } = this;
    const { latest } = history;
    const isRow = ({ key, value }: Cell): boolean =>
      isVertex(key) && (isRef(value) || isHole(value));
    const parts = this.followed.filter(([, item]) => item === '*' || item === '#');
    if (parts.length === 0 || !cellsOf(id, ever).every(isRow)) return undefined;

    const fillerOf = (row: number): LiveValue | undefined => history.fillerOf(row, MIN_PLACES);
    // A row may have a place for each child, as in a trie. Its keys then label the edges.
    const isSlotted = (row: number, [, item, field]: string[]): boolean =>
      latest(row).keys ? item === '*' && field !== '0' : fillerOf(row) !== undefined;
    const edgesIn = (contents: Contents, part: string[]): Edge[] =>
      this.cellsOfRows(contents).flatMap(([from, cell]) => {
        const { holder, key, value } = cell;
        if (isSame(value, fillerOf(holder))) return [];
        if (isSlotted(holder, part)) return edgeAt(cell, [from, value, key]);
        if (latest(holder).keys) return edgeAt(cell, [from, key, value]);
        // The keys of an array are only its indexes, and a bare vertex has no field.
        const isIndex = part[1] === '#' && latest(holder).kind === 'array';
        const isFollowed = !isIndex && isRef(value) === !!part[2];
        return edgeAt(cell, isFollowed ? [from, ...endOf(value, part[2], contents)] : [from]);
      });
    const isKeyed = ever(id).some(({ keys }) => keys);
    const isSound = ({ to }: Edge): boolean => isVertex(to) && (isKeyed || /^\d+$/.test(`${to}`));
    const part = parts.find((it) => edgesIn(ever, it).every(isSound));
    const all = part ? edgesIn(ever, part) : [];
    if (!part || all.length === 0) return undefined;

    const isTrie =
      all.every((it) => isSlotted(it.holder, part)) && uniqBy(all, 'to').length === all.length;
    const letterOf = history.lettersOf(all.map(({ key }) => key));
    return {
      kind: isTrie ? 'trie' : 'graph',
      vertices: (contents) =>
        cellsOf(id, contents).flatMap((it) => (isRef(it.value) ? [it.key] : [])),
      edges: (contents) =>
        edgesIn(contents, part).map((it) => (isTrie ? { ...it, label: letterOf(it.key) } : it)),
      ...this.vertexSpace(this.lookups, [part]),
    };
  }

  /** Each cell names another cell. It is a forest where it starts with roots, as a union-find does. */
  parents(holdsNodes: boolean): Network | undefined {
    const { id, ever } = this;
    const last = this.history.latest(id);
    const parts = this.followed.filter(
      ([item, field, ...deeper]) =>
        item === '*' && field !== '*' && field !== '#' && deeper.length === 0,
    );
    if (parts.length === 0 || last.size === 0) return undefined;

    const vertices = (contents: Contents): LiveValue[] => cellsOf(id, contents).map((it) => it.key);
    const names = new Set(vertices(ever).map(String));
    const isRoot = ({ from, to }: Edge): boolean =>
      isHole(to) || `${to}` === `${from}` || (Number(to) < 0 && !names.has(`${to}`));
    const edgesIn = (own: Contents, records: Contents, field?: string): Edge[] =>
      cellsOf(id, own).map((it) => edgeAt(it, [it.key, ...endOf(it.value, field, records)]));
    const part = parts.find(([, field]) => {
      const all = edgesIn(ever, ever, field);
      const isSound = all.every(({ from, to }) => isVertex(from) && (isVertex(to) || isHole(to)));
      const isAsFollowed = last.values.every((it) => isHole(it) || isRef(it) === !!field);
      const staysInside = edgesIn(() => [last], ever, field).every(
        (it) => isRoot(it) || names.has(`${it.to}`),
      );
      // A map of nodes by their own keys has records that name their cell, and is no forest.
      const isIndex = field && (holdsNodes || all.every(isRoot));
      return isSound && isAsFollowed && (last.keys || staysInside) && !isIndex;
    });
    if (!part) return undefined;

    const asMade: Contents = (it) => ever(it).slice(0, 1);
    const earlier = ever(id).slice(0, Math.max(1, ever(id).length - 1));
    const isForest = earlier.some((it) => edgesIn(() => [it], asMade, part[1]).every(isRoot));
    const isDrawn = (edge: Edge): boolean => !isRoot(edge) || (!isForest && edge.to === edge.from);
    return {
      kind: isForest ? 'forest' : 'graph',
      note: isForest ? 'each arrow leads to a parent' : 'each key leads to its value',
      vertices,
      edges: (contents) => edgesIn(contents, contents, part[1]).filter(isDrawn),
      ...this.vertexSpace(this.lookups, [part]),
    };
  }

  /** Pairs, perhaps with a weight, that the problem calls edges. */
  edgeList({ picture, vertices = [] }: Given): Network {
    const isUndirected = picture === 'edges';
    const ends = ['0', '1'].map((end) => ['*', end]);
    return {
      kind: 'graph',
      note: isUndirected ? '' : '[a, b] is a → b',
      isUndirected,
      vertices: () => vertices,
      edges: (contents) =>
        cellsOf(this.id, contents)
          .map((it) => edgeAt(it, isRef(it.value) ? contents(it.value.id)[0].values : []))
          .filter(({ from, to }) => isVertex(from) && isVertex(to)),
      ...this.vertexSpace([], ends),
    };
  }

  /**
   * A square whose rows and columns are the same things, since both index one other collection that
   * the code fills in. A table of a dynamic programme is written to the end, and so is none.
   */
  matrix(): Network | undefined {
    const { history, lookups, rowLookups } = this;
    const { values, size } = history.latest(this.id);
    const rows = [...new Set(idsIn(values))];
    const cells = rows.flatMap((it) => history.latest(it).values);
    const isSquare =
      size > 1 && rows.length === size && rows.every((it) => history.latest(it).size === size);
    if (!isSquare || cells.some((it) => typeof it === 'string' || isRef(it))) return undefined;
    const lastWrite = Math.max(...rows.map((it) => history.versions.get(it)!.from.at(-1)!));
    const reads = history.recording.steps
      .slice(lastWrite + 1)
      .flatMap(({ touches = [] }) => touches.filter(({ on }) => rows.includes(on as number)));
    if (reads.length < size - 1) return undefined;

    const [byRow, byColumn] = [lookups, rowLookups].map((axis) => {
      const spread = history.spreadOf(keysOf(axis));
      const others = history.recording.usage.lookups.filter((it) => !lookups.includes(it));
      return others.flatMap(({ on, key }) => (spread.gives(key) ? bareHoldersIn(on) : []));
    });
    const shared = byRow.flatMap((it) =>
      byColumn.includes(it) ? [...(history.held.get(it) ?? [])] : [],
    );
    const isFilledIn = (it: number): boolean =>
      history.hasChanged(it) && !history.latest(it).values.some(isRef);
    if (!shared.some(isFilledIn)) return undefined;

    const texts = cells.map(plainText);
    const none = NO_EDGE.map(String).find((it) => texts.includes(it)) ?? '0';
    const isWeighted = texts.some((it) => it !== none && !/^(0|1|true)$/.test(it));
    return {
      kind: 'graph',
      note: `no edge for ${none}, or on the diagonal`,
      vertices: (contents) => cellsOf(this.id, contents).map(({ key }) => key),
      edges: (contents) =>
        this.cellsOfRows((it) => contents(it).slice(-1))
          .filter(([from, { key, value }]) => key !== from && plainText(value) !== none)
          .map(([from, it]) =>
            edgeAt(it, [from, it.key, ...(isWeighted || it.value === 0 ? [it.value] : [])]),
          ),
      ...this.vertexSpace([...lookups, ...rowLookups], []),
      keys: keysOf(lookups),
    };
  }

  private cellsOfRows(contents: Contents): [row: LiveValue, Cell][] {
    return cellsOf(this.id, contents).flatMap(({ key, value }) =>
      isRef(value) ? cellsOf(value.id, contents).map((it): [LiveValue, Cell] => [key, it]) : [],
    );
  }

  /** A vertex is whatever these lookups use as a key, or comes from one of these parts. */
  private vertexSpace(lookups: Lookup[], parts: string[][]): Pick<Network, 'keys' | 'wrapsIn'> {
    const keys = keysOf(lookups);
    const fromKeys = this.history.spreadOf(keys);
    const fits = (wanted: string[], part: string[]): boolean =>
      wanted.length === part.length &&
      wanted.every((item, at) => item === part[at] || (item === '*' && isSameItem(item, part[at])));
    const wrapsIn = (sources: Source[]): string[][] =>
      [
        ...fromKeys.of(sources).filter(({ part }) => part.length === 0),
        ...this.spread.of(sources).filter(({ part }) => parts.some((it) => fits(it, part))),
      ].map(({ wraps }) => wraps);
    return { keys, wrapsIn };
  }
}

function keysOf(lookups: Lookup[]): Holder[] {
  return lookups.flatMap(({ key }) => bareHoldersIn(key));
}
