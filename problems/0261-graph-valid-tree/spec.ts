import {
  boolean,
  edgeList,
  int,
  pathEdges,
  spec,
  starEdges,
  treeEdges,
  withMoreEdges,
} from 'interview-kata/spec';

export default spec({
  entry: 'validTree',
  params: { n: int(1, 2000), edges: edgeList('n', { length: [0, 5000] }) },
  returns: boolean(),
  edges: {
    'a lone node is a tree': 'n = 1, edges = [] => true',
    'two nodes need an edge': 'n = 2, edges = [] => false',
    'an edge can be followed backwards': 'n = 2, edges = [[1,0]] => true',
    'one node comes second in two edges': 'n = 3, edges = [[0,2],[1,2]] => true',
    'two trees are not one': 'n = 4, edges = [[0,1],[2,3]] => false',
    'the last edge joins two trees': 'n = 4, edges = [[0,1],[2,3],[1,3]] => true',
    'n - 1 edges, with a cycle and a node left out': 'n = 4, edges = [[0,1],[1,2],[2,0]] => false',
    'n - 1 edges touch every node, and the cycle is away from node 0':
      'n = 5, edges = [[0,1],[2,3],[3,4],[4,2]] => false',
  },
  random(random) {
    const n = random.length(3, 2000);
    const tree = treeEdges(n, random);
    // A tree, or one with an edge or two removed, added or moved.
    const [removed, added] = random.pick([
      [0, 0],
      [0, 0],
      [1, 0],
      [0, 1],
      [1, 1],
      [1, 1],
      [2, 2],
    ]);
    return { n, edges: withMoreEdges(tree.slice(removed), n, n - 1 - removed + added, random) };
  },
  large: {
    'one long path': () => ({ n: 2000, edges: pathEdges(2000) }),
    'a ring that leaves out one node': () => ({ n: 2000, edges: [...pathEdges(1999), [1998, 0]] }),
    'a bushy tree': (random) => ({ n: 2000, edges: treeEdges(2000, random) }),
    'the most edges': (random) => ({
      n: 2000,
      edges: withMoreEdges(treeEdges(2000, random), 2000, 5000, random),
    }),
  },
  growth: { n: 'n', target: 'n', input: (n) => ({ n, edges: starEdges(n) }) },
});
