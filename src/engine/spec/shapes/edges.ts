import type { Bounds } from '../audit';
import { range } from '../generators/arrays';
import { treeEdges } from '../generators/graphs';
import type { Random } from '../random';
import type { Shape } from '../shape';
import { array, isUnique } from './arrays';
import { ANY_LENGTH, int } from './scalars';
import { tuple } from './tuples';

/** One of the things that the input `count` counts, which are numbered from `first`. */
export function vertex(count: string, { first = 0 } = {}): Shape<number> {
  const integer = int(first);
  const lastIn = (input: Record<string, unknown>): number => {
    const total = input[count];
    if (typeof total !== 'number') throw new Error(`There is no number input called ${count}.`);
    return first + total - 1;
  };
  const last = first === 1 ? count : `${count} ${first < 1 ? '-' : '+'} ${Math.abs(first - 1)}`;
  return {
    ...integer,
    bounds: undefined,
    numbering: {
      count,
      renumber(value, kept) {
        const position = kept.get(value - first);
        return position === undefined ? undefined : first + position;
      },
    },
    audit(value, label, audit) {
      integer.audit(value, label, audit);
      if ((value as number) <= lastIn(audit.input)) return;
      audit.require(false, `${label} <= ${last}, but it is ${value}`);
    },
    // With a count of 0 there is no valid value, and the audit drops this one.
    random: (random) => random.int(first, Math.max(first, lastIn(random.input))),
  };
}

export interface EdgeListOptions {
  /** How many edges there are. */
  length?: Bounds;
  /** The number of the first vertex: 0 unless given. */
  first?: number;
  /** A third field of each edge. */
  weight?: Shape<number>;
  /** `[a, b]` and `[b, a]` are different edges. */
  directed?: boolean;
  /** An edge may join a vertex to itself. */
  loops?: boolean;
  /** An edge may be listed more than once. */
  repeats?: boolean;
  /** Every vertex can be reached from every other, if directions are ignored. */
  connected?: boolean;
  /** There is no cycle. Undirected and `connected` too, the graph is a tree. */
  acyclic?: boolean;
}

/** The edges `[from, to]` or `[from, to, weight]` of a graph whose vertices the input `count` counts. */
export function edgeList(count: string, options: EdgeListOptions = {}): Shape<number[][]> {
  const { length = ANY_LENGTH, first = 0, weight, directed = false } = options;
  const end = vertex(count, { first });
  const edges = array(weight ? tuple(end, end, weight) : tuple(end, end), { length });
  return {
    ...edges,
    picture: directed ? 'directed-edges' : 'edges',
    vertices: { count, first },
    audit(value, label, audit) {
      edges.audit(value, label, audit);
      if (audit.broken !== undefined) return;
      const vertices = audit.input[count] as number;
      const ends = (value as number[][]).map(([from, to]) => [from - first, to - first]);
      if (!options.loops) {
        audit.require(
          ends.every(([from, to]) => from !== to),
          `no edge of ${label} joins a vertex to itself`,
        );
      }
      if (!options.repeats) {
        audit.require(
          isUnique(ends.map((edge) => keyOf(edge, directed))),
          `${label} has no repeated edge`,
        );
      }
      if (options.connected) {
        audit.require(
          mergesIn(ends, vertices) >= vertices - 1,
          `${label} connects all the vertices`,
        );
      }
      if (options.acyclic) {
        const hasNone = directed
          ? hasOrder(ends, vertices)
          : mergesIn(ends, vertices) === ends.length;
        audit.require(hasNone, `${label} has no cycle`);
      }
    },
    random: (random) =>
      randomEnds(random.input[count] as number, options, random).map(([from, to]) => [
        first + from,
        first + to,
        ...(weight ? [weight.random(random)] : []),
      ]),
  };
}

/** Edges between the vertices 0 to `vertices - 1`. */
function randomEnds(vertices: number, options: EdgeListOptions, random: Random): number[][] {
  const { length = ANY_LENGTH, directed = false, loops, repeats, connected, acyclic } = options;
  if (vertices < 1) return [];
  if (acyclic && !directed) {
    const tree = treeEdges(vertices, random);
    return connected ? tree : tree.slice(0, random.length(...length));
  }

  const ends = connected ? treeEdges(vertices, random) : [];
  const total = Math.min(length[1], ends.length + random.length(...length));
  // Edges that all run along one hidden order of the vertices make no cycle.
  const rank = acyclic ? random.shuffle(range(vertices)) : undefined;
  const oriented = ([a, b]: number[]): number[] => (rank && rank[a] > rank[b] ? [b, a] : [a, b]);
  const keys = new Set(ends.map((edge) => keyOf(oriented(edge), directed)));
  // The graph may have no room for `total` edges, so the tries are limited.
  for (let tries = 20 * total; tries > 0 && ends.length < total; tries--) {
    const edge = oriented([random.int(0, vertices - 1), random.int(0, vertices - 1)]);
    const key = keyOf(edge, directed);
    if ((edge[0] === edge[1] && (!loops || acyclic)) || (keys.has(key) && !repeats)) continue;
    keys.add(key);
    ends.push(edge);
  }
  return random.shuffle(ends.map(oriented));
}

function keyOf([from, to]: number[], directed: boolean): string {
  return directed || from < to ? `${from},${to}` : `${to},${from}`;
}

/** How many edges join two parts that were not yet joined, by union-find. */
function mergesIn(edges: number[][], vertices: number): number {
  const parent = range(vertices);
  const rootOf = (start: number): number => {
    let node = start;
    for (; parent[node] !== node; node = parent[node]) parent[node] = parent[parent[node]];
    return node;
  };
  let merges = 0;
  for (const [from, to] of edges) {
    const [a, b] = [rootOf(from), rootOf(to)];
    if (a !== b) merges++;
    parent[a] = b;
  }
  return merges;
}

/** Whether the directed graph has a topological order. */
function hasOrder(edges: number[][], vertices: number): boolean {
  const targets = range(vertices).map((): number[] => []);
  const incoming = range(vertices).fill(0);
  for (const [from, to] of edges) {
    targets[from].push(to);
    incoming[to]++;
  }
  const order = range(vertices).filter((node) => incoming[node] === 0);
  for (const node of order)
    for (const to of targets[node]) if (--incoming[to] === 0) order.push(to);
  return order.length === vertices;
}
