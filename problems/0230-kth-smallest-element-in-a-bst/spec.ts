import { int, range, spec, tree, treeOf, valuesOf } from 'interview-kata/spec';

export default spec({
  entry: 'kthSmallest',
  params: { root: tree(int(0, 1e4), { nodes: [1, 1e4], search: true }), k: int(1, 1e4) },
  rules: { 'k <= the number of nodes': ({ root, k }) => k <= valuesOf(root).length },
  returns: int(),
  edges: {
    'a single node': 'root = [7], k = 1 => 7',
    'the answer is zero, below the root': 'root = [1,0,2], k = 1 => 0',
    'k is the number of nodes': { input: { root: [5, 2, 1e4], k: 3 }, output: 1e4 },
    '9 sorts before 10': 'root = [10,9,100], k = 1 => 9',
    'the answer is the right child of a left child': 'root = [30,10,40,null,20], k = 2 => 20',
    'the answer is the left child of a right child': 'root = [10,null,30,20], k = 2 => 20',
  },
  large: {
    'the greatest value of a bushy tree': (random) => ({
      root: treeOf(range(1e4, 1), random, 'random'),
      k: 1e4,
    }),
    'near the foot of a long path': (random) => ({
      root: treeOf(range(4000), random, 'left'),
      k: 2,
    }),
  },
  growth: {
    n: 'the number of nodes in a balanced tree, with k = 3',
    target: 'log n',
    expected: 'n',
    input: (n, random) => ({ root: treeOf(range(n), random, 'balanced'), k: 3 }),
  },
});
