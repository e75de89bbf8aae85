import { edgeList, int, pathEdges, spec, starEdges, withMoreEdges } from 'interview-kata/spec';

export default spec({
  entry: 'countComponents',
  params: { n: int(1, 2000), edges: edgeList('n', { length: [1, 5000] }) },
  unreachable: { 'n = 1': 'there is at least one edge, and it joins two different nodes' },
  returns: int(),
  edges: {
    'an edge can be followed backwards': 'n = 2, edges = [[1,0]] => 1',
    'nodes with no edge count': 'n = 4, edges = [[1,2]] => 3',
    'an edge that closes a cycle joins nothing': 'n = 4, edges = [[0,1],[1,2],[2,0]] => 2',
    'the last edge joins two groups': 'n = 4, edges = [[0,1],[2,3],[1,3]] => 1',
    'one node comes first in two edges': 'n = 3, edges = [[0,1],[0,2]] => 1',
    'one node comes second in two edges': 'n = 3, edges = [[0,2],[1,2]] => 1',
    'nearly every node is alone': 'n = 2000, edges = [[1999,0]] => 1999',
  },
  large: {
    'one long path': () => ({ n: 2000, edges: pathEdges(2000) }),
    'many groups of all sizes': (random) => ({
      n: 2000,
      edges: withMoreEdges([], 2000, 1200, random),
    }),
    'the most edges': (random) => ({ n: 2000, edges: withMoreEdges([], 2000, 5000, random) }),
  },
  growth: {
    n: 'n',
    target: 'n',
    // One big component, and as many nodes again that are alone.
    input: (n) => ({ n, edges: starEdges(Math.ceil(n / 2)) }),
  },
});
