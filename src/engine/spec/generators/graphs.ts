import type { Random } from '../random';
import { range } from './arrays';

/** The edges of a random tree on the vertices `0` to `count - 1`, in random order. */
export function treeEdges(count: number, random: Random): number[][] {
  const labels = random.shuffle(range(count));
  const edges = labels.slice(1).map((label, index) => [label, labels[random.int(0, index)]]);
  return random.shuffle(edges.map((edge) => random.shuffle(edge)));
}

/**
 * `edges` and more, up to `total` or until the graph is complete. No edge is a loop, and no two
 * join the same vertices.
 */
export function withMoreEdges(
  edges: readonly number[][],
  vertices: number,
  total: number,
  random: Random,
): number[][] {
  const keyOf = ([a, b]: number[]): number => Math.min(a, b) * vertices + Math.max(a, b);
  const byEnds = new Map(edges.map((edge) => [keyOf(edge), edge]));
  while (byEnds.size < Math.min(total, (vertices * (vertices - 1)) / 2)) {
    const edge = [random.int(0, vertices - 1), random.int(0, vertices - 1)];
    if (edge[0] !== edge[1]) byEnds.set(keyOf(edge), edge);
  }
  return random.shuffle([...byEnds.values()]);
}

/** Directed edges with no cycle, up to `total`. */
export function acyclicEdges(vertices: number, total: number, random: Random): number[][] {
  const labels = random.shuffle(range(vertices));
  return withMoreEdges([], vertices, total, random).map(([a, b]) => [
    labels[Math.min(a, b)],
    labels[Math.max(a, b)],
  ]);
}

/** The adjacency list that `graph()` is written in, where vertex 0 is node 1. */
export function adjacencyOf(vertices: number, edges: readonly number[][]): number[][] {
  const neighbors = range(vertices).map((): number[] => []);
  for (const [a, b] of edges) {
    neighbors[a].push(b + 1);
    neighbors[b].push(a + 1);
  }
  return neighbors;
}

/** The edges `[0, 1]`, `[1, 2]` and so on that join `count` vertices in a line. */
export function pathEdges(count: number): number[][] {
  return range(count - 1).map((vertex) => [vertex, vertex + 1]);
}

/** A path with a shortcut past each vertex, so that the routes multiply like Fibonacci numbers. */
export function braidEdges(count: number): number[][] {
  return [...pathEdges(count), ...range(count - 2).map((vertex) => [vertex, vertex + 2])];
}

/**
 * Edges from vertex 0 to each of the other `count - 1`. Half are written each way round, which
 * makes a chain of a union-find that does not balance, whichever root it keeps.
 */
export function starEdges(count: number): number[][] {
  return range(count - 1, 1).map((leaf) => (leaf < count / 2 ? [0, leaf] : [leaf, 0]));
}

/** The same graph with its vertices renumbered and its edges reordered. Directions are kept. */
export function relabelled(
  edges: readonly number[][],
  vertices: number,
  random: Random,
): number[][] {
  const labels = random.shuffle(range(vertices));
  return random.shuffle(edges.map(([a, b]) => [labels[a], labels[b]]));
}

/** No edge is a loop, and no two join the same vertices, in either direction. */
export function isSimpleGraph(edges: readonly number[][]): boolean {
  const keys = new Set(edges.map(([a, b]) => `${Math.min(a, b)},${Math.max(a, b)}`));
  return keys.size === edges.length && edges.every(([a, b]) => a !== b);
}

/** For `shrink`: the edges left by removing each vertex in turn and renumbering those above it. */
export function* withoutVertex(edges: readonly number[][], vertices: number): Iterable<number[][]> {
  for (let removed = vertices - 1; removed >= 0; removed--) {
    yield edges
      .filter((edge) => !edge.includes(removed))
      .map((edge) => edge.map((end) => (end > removed ? end - 1 : end)));
  }
}

/** A ready-made `shrink` for a problem whose parameters are `n` and `edges`. */
export function* smallerGraphs(graph: { n: number; edges: number[][] }): Iterable<typeof graph> {
  for (const edges of withoutVertex(graph.edges, graph.n)) yield { n: graph.n - 1, edges };
}
