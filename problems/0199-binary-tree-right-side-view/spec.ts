import { array, int, ints, range, spec, tree, treeOf } from 'interview-kata/spec';

export default spec({
  entry: 'rightSideView',
  params: { root: tree(int(-100, 100), { nodes: [0, 100] }) },
  returns: array(int()),
  examples: [
    { input: { root: [1, 2, 3, null, 5, null, 4] }, output: [1, 3, 4] },
    { input: { root: [1, 2, 3, 4, null, null, null, 5] }, output: [1, 3, 4, 5] },
    { input: { root: [1, null, 3] }, output: [1, 3] },
    { input: { root: [] }, output: [] },
  ],
  edges: {
    'a left child with nothing to hide it': { input: { root: [1, 2] }, output: [1, 2] },
    'a zero hides its neighbour': { input: { root: [1, 2, 0] }, output: [1, 0] },
    'the rightmost is not the greatest': { input: { root: [1, 100, -100] }, output: [1, -100] },
    'a left child hides a right child': {
      input: { root: [1, 2, 3, null, 4, 5] },
      output: [1, 3, 5],
    },
    'equal values on different levels': { input: { root: [1, 1, 1, 1] }, output: [1, 1, 1] },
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
