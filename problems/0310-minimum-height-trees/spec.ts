import {
  anyOrder,
  array,
  edgeList,
  int,
  pathEdges,
  relabelled,
  spec,
  starEdges,
  treeEdges,
} from 'interview-kata/spec';

export default spec({
  entry: 'findMinHeightTrees',
  params: { n: int(1, 2e4), edges: edgeList('n', { connected: true, acyclic: true }) },
  returns: array(int()),
  check: anyOrder(),
  edges: {
    'one node': 'n = 1, edges = [] => [0]',
    'two nodes': 'n = 2, edges = [[0,1]] => [0,1]',
    'a path of five': { input: { n: 5, edges: pathEdges(5) }, output: [2] },
    'the centre does not have the most edges':
      'n = 7, edges = [[0,1],[1,2],[2,3],[3,4],[1,5],[1,6]] => [2]',
  },
  large: {
    'one long path': (random) => ({ n: 2e4, edges: relabelled(pathEdges(2e4), 2e4, random) }),
    'a star': () => ({ n: 2e4, edges: starEdges(2e4) }),
    'a random tree': (random) => ({ n: 1e4, edges: treeEdges(1e4, random) }),
  },
  growth: {
    n: 'n',
    target: 'n',
    input: (n, random) => ({ n, edges: relabelled(pathEdges(n), n, random) }),
    sizes: [16, 32_768],
  },
});
