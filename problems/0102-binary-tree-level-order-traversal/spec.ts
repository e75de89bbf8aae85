import { array, int, ints, range, spec, tree, treeOf } from 'interview-kata/spec';

export default spec({
  entry: 'levelOrder',
  params: { root: tree(int(-1000, 1000), { nodes: [0, 2000] }) },
  returns: array(array(int())),
  edges: {
    'cousins share a level': 'root = [1,2,3,4,null,null,5] => [[1],[2,3],[4,5]]',
    'zero is a value': 'root = [0,0,1] => [[0],[0,1]]',
    'a path has one node on each level': 'root = [1,null,2,3] => [[1],[2],[3]]',
    'equal values in different nodes': 'root = [1,1,1,1] => [[1],[1,1],[1]]',
    'a level is in position order, not value order':
      'root = [-1,1000,-1000] => [[-1],[1000,-1000]]',
  },
  large: {
    'wide levels': (random) => ({ root: ints(2000, -1000, 1000, random) }),
    'the longest path': (random) => ({ root: treeOf(range(2000, -1000), random, 'zigzag') }),
  },
  growth: {
    n: 'the number of nodes',
    target: 'n',
    input: (n, random) => ({ root: treeOf(range(n), random, 'zigzag') }),
  },
});
