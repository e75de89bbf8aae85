import { array, int, ints, range, spec, tree, treeOf } from 'interview-kata/spec';

export default spec({
  entry: 'inorderTraversal',
  params: { root: tree(int(-100, 100), { nodes: [0, 100] }) },
  returns: array(int()),
  examples: [
    { input: { root: [1, null, 2, 3] }, output: [1, 3, 2] },
    {
      input: { root: [1, 2, 3, 4, 5, null, 8, null, null, 6, 7, 9] },
      output: [4, 2, 6, 5, 7, 1, 3, 9, 8],
    },
    { input: { root: [] }, output: [] },
    { input: { root: [1] }, output: [1] },
  ],
  edges: {
    'zero is a value': { input: { root: [0, 1, 2] }, output: [1, 0, 2] },
    'equal values in different nodes': { input: { root: [1, 1, 1] }, output: [1, 1, 1] },
    'a left path comes out from the bottom up': {
      input: { root: [1, 2, null, 3] },
      output: [3, 2, 1],
    },
    'a zigzag': { input: { root: [1, 2, null, null, 3, 4] }, output: [2, 4, 3, 1] },
    'in order does not mean sorted': { input: { root: [9, 100, -100] }, output: [100, 9, -100] },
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
