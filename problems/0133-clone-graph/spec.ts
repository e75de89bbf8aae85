import {
  adjacencyOf,
  anyOrder,
  braidEdges,
  deepCopy,
  graph,
  passedAs,
  pathEdges,
  type Random,
  spec,
  treeEdges,
  withMoreEdges,
} from 'interview-kata/spec';

function connected(nodes: number, edges: number, random: Random): { adjList: number[][] } {
  return {
    adjList: adjacencyOf(nodes, withMoreEdges(treeEdges(nodes, random), nodes, edges, random)),
  };
}

/** A copy is written just like its original. */
function copyOf(...adjList: number[][]): { input: { adjList: number[][] }; output: number[][] } {
  return { input: { adjList }, output: adjList };
}

export default spec({
  entry: 'cloneGraph',
  params: { adjList: passedAs('node', graph({ nodes: [0, 100] })) },
  returns: graph(),
  check: anyOrder('inner'),
  demands: [deepCopy()],
  edges: {
    'one edge leads straight back': copyOf([2], [1]),
    'a triangle joins two nodes at the same distance': copyOf([2, 3], [1, 3], [1, 2]),
    'a path goes beyond the first neighbours': copyOf([2], [1, 3], [2, 4], [3, 5], [4]),
    'the start is a leaf of a star': copyOf([4], [4], [4], [3, 1, 2]),
    'nodes are not met in the order of their values': copyOf([4], [3], [4, 2], [1, 3]),
    'every pair is joined': copyOf([2, 3, 4], [1, 3, 4], [1, 2, 4], [1, 2, 3]),
  },
  large: {
    'every pair of 100 nodes is joined': (random) => connected(100, 4950, random),
    'one long path': () => ({ adjList: adjacencyOf(100, pathEdges(100)) }),
    'a strip of triangles has countless routes': () => ({
      adjList: adjacencyOf(100, braidEdges(100)),
    }),
  },
  growth: {
    n: 'the number of nodes',
    target: 'n',
    input: (n, random) => connected(n, 2 * n, random),
    sizes: [16, 16_384],
  },
});
