import { int, ints, repeated, spec, tree, treeOf } from 'interview-kata/spec';

export default spec({
  entry: 'maxDepth',
  params: { root: tree(int(-100, 100), { nodes: [0, 1e4] }) },
  returns: int(),
  edges: {
    'an empty tree': 'root = [] => 0',
    'a lone zero is still a node': 'root = [0] => 1',
    'the left side is the deeper one': 'root = [1,2,3,4] => 3',
    'the deepest leaf is on neither rim': 'root = [1,2,3,null,4,null,null,5] => 4',
    'the smaller subtree is the deeper one':
      'root = [1,2,3,4,5,6,null,7,8,9,10,11,null,null,null,null,null,null,null,null,null,12] => 5',
  },
  large: {
    'a bushy tree': (random) => ({ root: treeOf(ints(1e4, -100, 100, random), random, 'random') }),
    'the longest path': (random) => ({ root: treeOf(repeated(1e4, 1), random, 'zigzag') }),
  },
  growth: {
    n: 'the number of nodes',
    target: 'n',
    input: (n, random) => ({ root: treeOf(repeated(n, 1), random, 'zigzag') }),
  },
});
