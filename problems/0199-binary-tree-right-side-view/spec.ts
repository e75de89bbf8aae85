import { array, int, ints, range, spec, tree, treeOf } from 'interview-kata/spec';

export default spec({
  entry: 'rightSideView',
  params: { root: tree(int(-100, 100), { nodes: [0, 100] }) },
  returns: array(int()),
  edges: {
    'a left child with nothing to hide it': 'root = [1,2] => [1,2]',
    'a zero hides its neighbour': 'root = [1,2,0] => [1,0]',
    'the rightmost is not the greatest': 'root = [1,100,-100] => [1,-100]',
    'a left child hides a right child': 'root = [1,2,3,null,4,5] => [1,3,5]',
    'equal values on different levels': 'root = [1,1,1,1] => [1,1,1]',
  },
  large: {
    'a bushy tree': (random) => ({ root: treeOf(ints(100, -100, 100, random), random, 'random') }),
    'the longest path to the left': (random) => ({ root: treeOf(range(100), random, 'left') }),
  },
  growth: {
    n: 'the number of nodes',
    target: 'n',
    input: (n, random) => ({ root: treeOf(range(n), random, 'zigzag') }),
  },
});
