import { int, ints, repeated, spec, tree, treeOf } from 'interview-kata/spec';

export default spec({
  entry: 'maxPathSum',
  params: { root: tree(int(-1000, 1000), { nodes: [1, 3e4] }) },
  returns: int(),
  edges: {
    'a path is never empty': 'root = [-1000] => -1000',
    'the best of all negative values is a leaf': 'root = [-3,-1,-2] => -1',
    'zero is the best there is': 'root = [-1,0,-2] => 0',
    'a negative branch is left out': 'root = [2,-1,3] => 5',
    'a path cannot fork': 'root = [1,2,3,4,5] => 11',
    'a negative node is worth crossing': 'root = [-1,1000,1000] => 1999',
    'the path touches neither the root nor a leaf': 'root = [-5,4,null,3,null,-5] => 7',
  },
  large: {
    'a bushy tree': (random) => ({
      root: treeOf(ints(3e4, -1000, 1000, random), random, 'random'),
    }),
    'one long path, all of it worth taking': (random) => ({
      root: treeOf(repeated(4000, 1000), random, 'zigzag'),
    }),
  },
  growth: {
    n: 'the number of nodes',
    target: 'n',
    input: (n, random) => ({ root: treeOf(ints(n, -1000, 1000, random), random, 'zigzag') }),
  },
});
