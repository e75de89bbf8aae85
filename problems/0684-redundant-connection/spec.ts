import {
  array,
  int,
  interval,
  pathEdges,
  range,
  relabelled,
  sorted,
  spec,
  starEdges,
  treeEdges,
  withMoreEdges,
} from 'interview-kata/spec';

/** Numbers the nodes from 1, and writes the smaller end first. */
function inputOf(edges: number[][]): { edges: number[][] } {
  return { edges: edges.map((edge) => sorted(edge).map((node) => node + 1)) };
}

function isConnected(edges: number[][]): boolean {
  const neighbours = new Map(edges.flat().map((node): [number, number[]] => [node, []]));
  for (const [a, b] of edges) {
    neighbours.get(a)!.push(b);
    neighbours.get(b)!.push(a);
  }
  const reached = new Set([1]);
  for (const node of reached) for (const next of neighbours.get(node) ?? []) reached.add(next);
  return reached.size === edges.length;
}

function ring(n: number): number[][] {
  return [...pathEdges(n), [0, n - 1]];
}

/**
 * Stars round nodes 1 and 11, with edges such as [1, 112] and [11, 12]. These have the same key if
 * their ends are joined with no separator.
 */
function lookAlikeStars(): [number[][], number[][]] {
  return [
    [...range(10, 2), ...range(100, 100)].map((node) => [1, node]),
    range(88, 12).map((node) => [11, node]),
  ];
}

export default spec({
  entry: 'findRedundantConnection',
  params: {
    edges: array(interval(1, 1000, { strict: true }), {
      length: [3, 1000],
      unique: true,
      picture: 'edges',
    }),
  },
  returns: array(int()),
  rules: {
    'every node is at most edges.length': ({ edges }) => edges.every(([, b]) => b <= edges.length),
    'the graph is connected': ({ edges }) => isConnected(edges),
  },
  edges: {
    'an edge joins two parts, and closes no cycle': 'edges = [[1,2],[3,4],[2,3],[1,4]] => [1,4]',
    'two edges end at one node': 'edges = [[1,3],[2,3],[1,2]] => [1,2]',
    'the cycle is away from node 1': 'edges = [[2,3],[3,4],[2,4],[1,2]] => [2,4]',
  },
  random(random) {
    const n = random.length(3, 30);
    return inputOf(withMoreEdges(treeEdges(n, random), n, n, random));
  },
  *shrink({ edges }) {
    // Merges the two ends of one edge, and closes the gap in the numbering.
    for (const [index, [kept, gone]] of edges.entries()) {
      const renamed = (node: number): number =>
        node === gone ? kept : node > gone ? node - 1 : node;
      yield { edges: edges.toSpliced(index, 1).map((edge) => sorted(edge.map(renamed))) };
    }
  },
  large: {
    'one ring, in order': () => inputOf(ring(1000)),
    'one ring, shuffled': (random) => inputOf(relabelled(ring(1000), 1000, random)),
    'a star': () => inputOf([...starEdges(1000), [1, 999]]),
    'edges with the same digits, and a cycle through node 1': () => {
      const [roundOne, roundEleven] = lookAlikeStars();
      return { edges: [[112, 113], ...roundOne, ...roundEleven] };
    },
    'edges with the same digits, and a cycle through node 11': () => {
      const [roundOne, roundEleven] = lookAlikeStars();
      return { edges: [[12, 13], ...roundEleven, ...roundOne] };
    },
  },
  growth: {
    n: 'edges.length',
    target: 'n',
    input: (n) => inputOf([...starEdges(n), [1, n - 1]]),
    sizes: [16, 32_768],
  },
});
