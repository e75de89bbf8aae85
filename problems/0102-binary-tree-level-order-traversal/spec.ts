import { array, int, ints, range, spec, tree, treeOf } from 'interview-kata/spec';

export default spec({
  entry: 'levelOrder',
  params: { root: tree(int(-1000, 1000), { nodes: [0, 2000] }) },
  returns: array(array(int())),
  examples: [
    { input: { root: [3, 9, 20, null, null, 15, 7] }, output: [[3], [9, 20], [15, 7]] },
    { input: { root: [1] }, output: [[1]] },
    { input: { root: [] }, output: [] },
  ],
  edges: {
    'cousins share a level': {
      input: { root: [1, 2, 3, 4, null, null, 5] },
      output: [[1], [2, 3], [4, 5]],
    },
    'zero is a value': { input: { root: [0, 0, 1] }, output: [[0], [0, 1]] },
    'a path has one node on each level': {
      input: { root: [1, null, 2, 3] },
      output: [[1], [2], [3]],
    },
    'equal values in different nodes': {
      input: { root: [1, 1, 1, 1] },
      output: [[1], [1, 1], [1]],
    },
    'a level is in position order, not value order': {
      input: { root: [-1, 1000, -1000] },
      output: [[-1], [1000, -1000]],
    },
  },
  large: {
    'wide levels': (random) => ({ root: ints(2000, -1000, 1000, random) }),
    'the longest path': (random) => ({ root: treeOf(range(2000, -1000), random, 'zigzag') }),
  },
  growth: {
    n: 'the number of nodes',
    target: 'n',
    input: (n, random) => ({ root: treeOf(range(n), random, 'zigzag') }),
  },
});
