import fc from 'fast-check';
import { range, sum, times, uniq } from 'lodash';
import { pathsDown, tree } from './nodes';
import { agrees, ascending, forAll, int, ints, pairs, subsets } from './support';

const n = 5;
const nodes = range(n);
const node = int(0, n - 1);
const edgeList = fc.array(fc.tuple(node, node), { maxLength: 7 });
const weightedEdges = (min) => fc.array(fc.tuple(node, node, int(min, 9)), { maxLength: 10 });
const bothWays = (edges) =>
  edges.flatMap(([a, b]) => [
    [a, b],
    [b, a],
  ]);
const exitsOf = (edges) => nodes.map((from) => edges.filter(([a]) => a === from));
const successorsOf = (edges) => exitsOf(edges).map((exits) => exits.map(([, to]) => to));

/** The cheapest cost of reaching each node, found by trying every walk up to a length. */
function cheapestWalks(edges, source, maxEdges = n - 1) {
  const best = nodes.map(() => Infinity);
  function walk(at, cost, remaining) {
    best[at] = Math.min(best[at], cost);
    if (remaining === 0) return;
    for (const [from, to, weight = 1] of edges) {
      if (from === at) walk(to, cost + weight, remaining - 1);
    }
  }
  walk(source, 0, maxEdges);
  return best;
}

function reached(edges, source) {
  const found = new Set([source]);
  for (const at of found) for (const [from, to] of edges) if (from === at) found.add(to);
  return ascending(found);
}

const isCyclic = (edges) => edges.some(([from, to]) => reached(edges, to).includes(from));

const gridOf = (...values) =>
  int(1, 4).chain((cols) =>
    fc.array(fc.array(fc.constantFrom(...values), { minLength: cols, maxLength: cols }), {
      minLength: 1,
      maxLength: 4,
    }),
  );

/** Steps from the sources to each cell, by improving every cell until nothing can change. */
function gridSteps(grid, isSource, isOpen) {
  let steps = grid.map((row, r) => row.map((_, c) => (isSource(r, c) ? 0 : Infinity)));
  const at = (r, c) => steps[r]?.[c] ?? Infinity;
  const improve = (r, c) =>
    Math.min(at(r, c), 1 + Math.min(at(r - 1, c), at(r + 1, c), at(r, c - 1), at(r, c + 1)));
  times(grid.flat().length, () => {
    steps = grid.map((row, r) => row.map((cell, c) => (isOpen(cell) ? improve(r, c) : Infinity)));
  });
  return steps;
}

const orMinusOne = (steps) => (steps === Infinity ? -1 : steps);

export const graphChecks = {
  dfs: {
    reachable: agrees(
      [fc.constant(n), edgeList, node],
      (_, edges, start) => reached(bothWays(edges), start),
      ascending,
    ),
    eraseRegion: (eraseRegion) =>
      forAll([gridOf(0, 1, 1), int(0, 2), int(0, 2)], (grid, row, col) => {
        const isStart = (r, c) => r === row && c === col && grid[r][c] === 1;
        const steps = gridSteps(grid, isStart, (cell) => cell === 1);
        const erased = grid.map((cells, r) =>
          cells.map((cell, c) => (steps[r][c] < Infinity ? 0 : cell)),
        );
        expect(eraseRegion(grid, row, col)).toBe(steps.flat().filter(Number.isFinite).length);
        expect(grid).toEqual(erased);
      }),
    eulerianPath: (eulerianPath) =>
      forAll([ints(0, n - 1, 1)], (route) => {
        const edgesOf = (stops) =>
          stops
            .slice(1)
            .map((to, i) => [stops[i], to])
            .sort();
        const found = eulerianPath(successorsOf(edgesOf(route)), route[0]);
        expect(found[0]).toBe(route[0]);
        expect(edgesOf(found)).toEqual(edgesOf(route));
      }),
  },

  bfs: {
    fewestMoves: (fewestMoves) =>
      forAll([edgeList, node], (edges, start) => {
        const movesFrom = (at) => successorsOf(edges)[at];
        expect(nodes.map((goal) => fewestMoves(start, goal, movesFrom))).toEqual(
          cheapestWalks(edges, start).map(orMinusOne),
        );
      }),
    levelSums: agrees([tree], (root) => {
      const sums: number[] = [];
      for (const path of pathsDown(root)) {
        sums[path.length - 1] = (sums[path.length - 1] ?? 0) + path.at(-1).val;
      }
      return sums;
    }),
    distances: (distances) =>
      forAll([gridOf(...'S#....')], (grid) => {
        const steps = gridSteps(
          grid,
          (r, c) => grid[r][c] === 'S',
          (cell) => cell !== '#',
        );
        expect(distances(grid.map((row) => row.join('')))).toEqual(
          steps.map((row) => row.map(orMinusOne)),
        );
      }),
  },

  'topological-sort': {
    topologicalOrder: (topologicalOrder) =>
      forAll([edgeList], (edges) => {
        const order = topologicalOrder(n, edges);
        if (isCyclic(edges)) return expect(order).toBeNull();
        expect(ascending(order)).toEqual(nodes);
        expect(edges.filter(([a, b]) => order.indexOf(a) > order.indexOf(b))).toEqual([]);
      }),
    hasCycle: (hasCycle) =>
      forAll([edgeList], (edges) => expect(hasCycle(successorsOf(edges))).toBe(isCyclic(edges))),
  },

  'union-find': {
    UnionFind: (UnionFind) =>
      forAll([edgeList], (edges) => {
        const sets = new UnionFind(n);
        let labels = nodes;
        for (const [a, b] of edges) {
          expect(sets.union(a, b)).toBe(labels[a] !== labels[b]);
          labels = labels.map((label) => (label === labels[a] ? labels[b] : label));
          expect(sets.groups).toBe(uniq(labels).length);
        }
        for (const [a, b] of pairs(nodes)) {
          expect(sets.find(a) === sets.find(b)).toBe(labels[a] === labels[b]);
        }
      }),
    Differences: (Differences) =>
      forAll([edgeList, ints(-9, 9, n, n)], (edges, values) => {
        const facts = new Differences(n);
        for (const [a, b] of edges) expect(facts.add(a, b, values[a] - values[b])).toBe(true);
        for (const [a, b] of bothWays(pairs(nodes))) {
          const isKnown = reached(bothWays(edges), a).includes(b);
          const gap = values[a] - values[b];
          expect(facts.between(a, b)).toBe(isKnown ? gap : null);
          if (isKnown) expect(facts.add(a, b, gap + 1)).toBe(false);
        }
      }),
  },

  dijkstra: {
    dijkstra: (dijkstra) =>
      forAll([weightedEdges(0), node], (edges, source) => {
        const exits = exitsOf(edges).map((list) => list.map((edge) => edge.slice(1)));
        expect(dijkstra(exits, source)).toEqual(cheapestWalks(edges, source));
      }),
    bellmanFord: agrees(
      [fc.constant(n), weightedEdges(-3), node, int(0, 4)],
      (_, edges, source, maxEdges) => cheapestWalks(edges, source, maxEdges),
    ),
    prim: (prim) => {
      const spanningTrees = subsets(pairs(nodes)).filter(
        (edges) => edges.length === n - 1 && reached(bothWays(edges), 0).length === n,
      );
      forAll([ints(0, 9, n * n, n * n)], (values) => {
        const weight = nodes.map((a) =>
          nodes.map((b) => values[Math.min(a, b) * n + Math.max(a, b)]),
        );
        const totals = spanningTrees.map((edges) => sum(edges.map(([a, b]) => weight[a][b])));
        expect(prim(weight)).toBe(Math.min(...totals));
      });
    },
  },
};
