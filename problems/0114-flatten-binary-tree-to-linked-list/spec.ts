import { inPlace, int, ints, range, spec, tree, treeOf } from 'interview-kata/spec';

export default spec({
  entry: 'flatten',
  params: { root: tree(int(-100, 100), { nodes: [0, 2000] }) },
  returns: inPlace('root', tree(int())),
  edges: {
    'only a left child': 'root = [1,2] => [1,null,2]',
    'already flat': 'root = [1,null,2,null,3] => [1,null,2,null,3]',
    'the left subtree ends in a left child': 'root = [1,2,4,3] => [1,null,2,null,3,null,4]',
    'a left child below a node that has none': 'root = [1,null,2,3] => [1,null,2,null,3]',
    'the left subtree has a long right rim':
      'root = [1,2,5,null,3,null,null,null,4] => [1,null,2,null,3,null,4,null,5]',
    'preorder is not sorted order': 'root = [0,100,-100] => [0,null,100,null,-100]',
  },
  large: {
    'a bushy tree': (random) => ({ root: treeOf(ints(2000, -100, 100, random), random, 'random') }),
    'the longest path to the left': (random) => ({
      root: treeOf(ints(2000, -100, 100, random), random, 'left'),
    }),
  },
  growth: {
    n: 'the number of nodes',
    target: 'n',
    input: (n, random) => ({ root: treeOf(range(n), random, 'left') }),
  },
  restrictions: { followUpSpace: '1' },
});
