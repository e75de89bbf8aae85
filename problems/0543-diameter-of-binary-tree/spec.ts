import { int, ints, repeated, spec, tree, treeOf } from 'interview-kata/spec';

export default spec({
  entry: 'diameterOfBinaryTree',
  params: { root: tree(int(-100, 100), { nodes: [1, 1e4] }) },
  returns: int(),
  edges: {
    'a single node has no link': 'root = [1] => 0',
    'zeros are nodes too': 'root = [0,0,0] => 2',
    'a chain ends at the root': 'root = [-100,null,2,100] => 2',
    'the longest path is left of the root': 'root = [1,2,null,3,4,5,null,null,6] => 4',
    'the longest path is right of the root': 'root = [1,null,2,3,4,5,null,null,6] => 4',
    'a path cannot fork': 'root = [1,2,3,4,5,6,7] => 4',
  },
  large: {
    'a bushy tree': (random) => ({ root: treeOf(ints(1e4, -100, 100, random), random, 'random') }),
    'one long path': (random) => ({ root: treeOf(repeated(4000, 1), random, 'zigzag') }),
  },
  growth: {
    n: 'the number of nodes',
    target: 'n',
    input: (n, random) => ({ root: treeOf(repeated(n, 1), random, 'zigzag') }),
  },
});
