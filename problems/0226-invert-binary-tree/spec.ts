import { int, ints, range, spec, tree, treeOf } from 'interview-kata/spec';

export default spec({
  entry: 'invertTree',
  params: { root: tree(int(-100, 100), { nodes: [0, 100] }) },
  returns: tree(int()),
  edges: {
    'a lone zero': 'root = [0] => [0]',
    'an only child moves right': 'root = [1,2] => [1,null,2]',
    'an only child moves left': 'root = [1,null,2] => [1,2]',
    'equal values, but the shape changes': 'root = [1,1,1,1] => [1,1,1,null,null,null,1]',
    'a swap below an only child': 'root = [1,0,null,-100,100] => [1,null,0,100,-100]',
  },
  large: {
    'a bushy tree': (random) => ({ root: treeOf(ints(100, -100, 100, random), random, 'random') }),
    'the longest path': (random) => ({ root: treeOf(range(100), random, 'zigzag') }),
  },
  growth: {
    n: 'the number of nodes',
    target: 'n',
    input: (n, random) => ({ root: treeOf(range(n), random, 'zigzag') }),
  },
});
