import { array, int, ints, range, spec, tree, treeOf } from 'interview-kata/spec';

export default spec({
  entry: 'zigzagLevelOrder',
  params: { root: tree(int(-100, 100), { nodes: [0, 2000] }) },
  returns: array(array(int())),
  edges: {
    'zero is a value': 'root = [0,-100,100] => [[0],[100,-100]]',
    'cousins are on one level': 'root = [1,2,3,4,null,null,5] => [[1],[3,2],[4,5]]',
    'the fourth level is reversed too':
      'root = [1,2,3,4,null,null,5,6,7,8,9] => [[1],[3,2],[4,5],[9,8,7,6]]',
    'a level of one node still changes the direction': 'root = [1,2,null,3,4] => [[1],[2],[3,4]]',
  },
  large: {
    'wide levels': (random) => ({
      root: treeOf(ints(2000, -100, 100, random), random, 'balanced'),
    }),
    // A node's index in a full level would pass 2^53 here, so it cannot tell siblings apart.
    'a deep tree with two nodes on each level': (random) => ({
      root: [
        0,
        1,
        2,
        ...random.array(200, () => [null, null, ...ints(2, -100, 100, random)]).flat(),
      ],
    }),
    'the longest path': (random) => ({
      root: treeOf(ints(2000, -100, 100, random), random, 'zigzag'),
    }),
  },
  growth: {
    n: 'the number of nodes',
    target: 'n',
    input: (n, random) => ({ root: treeOf(range(n), random, 'balanced') }),
  },
});
