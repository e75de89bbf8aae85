import { array, int, ints, range, spec, tree, treeOf } from 'interview-kata/spec';

export default spec({
  entry: 'inorderTraversal',
  params: { root: tree(int(-100, 100), { nodes: [0, 100] }) },
  returns: array(int()),
  edges: {
    'zero is a value': 'root = [0,1,2] => [1,0,2]',
    'equal values in different nodes': 'root = [1,1,1] => [1,1,1]',
    'a left path comes out from the bottom up': 'root = [1,2,null,3] => [3,2,1]',
    'a zigzag': 'root = [1,2,null,null,3,4] => [2,4,3,1]',
    'in order does not mean sorted': 'root = [9,100,-100] => [100,9,-100]',
  },
  large: {
    'a bushy tree': (random) => ({ root: treeOf(ints(100, -100, 100, random), random, 'random') }),
    'the longest path': (random) => ({ root: treeOf(range(100), random, 'left') }),
  },
  growth: {
    n: 'the number of nodes',
    target: 'n',
    input: (n, random) => ({ root: treeOf(range(n), random, 'zigzag') }),
  },
});
