import {
  int,
  range,
  spec,
  tree,
  treeNodeOf,
  treeOf,
  twoNodeRules,
  withTwoNodes,
} from 'interview-kata/spec';

const EXAMPLE = [6, 2, 8, 0, 4, 7, 9, null, null, 3, 5];

export default spec({
  entry: 'lowestCommonAncestor',
  params: {
    root: tree(int(-1e9, 1e9), { nodes: [2, 1e5], search: true }),
    p: treeNodeOf('root'),
    q: treeNodeOf('root'),
  },
  rules: twoNodeRules(),
  returns: treeNodeOf('root'),
  edges: {
    'p is greater than q': { input: { root: EXAMPLE, p: 5, q: 3 }, output: 4 },
    'q is the ancestor of p': { input: { root: EXAMPLE, p: 9, q: 8 }, output: 8 },
    'the two are at different depths': { input: { root: EXAMPLE, p: 0, q: 5 }, output: 2 },
    'the answer holds zero': 'root = [5,0,null,-1,1], p = -1, q = 1 => 0',
    'close in value, but far apart in the tree':
      'root = [6,2,8,0,4,7,9,null,null,3,5], p = 5, q = 7 => 6',
    'a product of differences passes 32 bits':
      'root = [-1000000000,null,0,-5,1000000000], p = -5, q = 1000000000 => 0',
  },
  random: (random, draw) => withTwoNodes(draw().root, random),
  // The most nodes and a great depth come apart, so that a quadratic solution still passes.
  large: {
    'both are at the foot of a long path': (random) => ({
      root: treeOf(range(4000), random, 'left'),
      p: 0,
      q: 1,
    }),
    'the most nodes': (random) =>
      withTwoNodes(treeOf(range(1e5, -1e9, 2e4), random, 'random'), random),
  },
  growth: {
    n: 'the number of nodes in a balanced tree',
    target: 'log n',
    input: (n, random) => ({ root: treeOf(range(n), random, 'balanced'), p: n - 2, q: n - 1 }),
  },
});
