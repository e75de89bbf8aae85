import { inPlace, int, ints, range, spec, tree, treeOf } from 'interview-kata/spec';

export default spec({
  entry: 'flatten',
  params: { root: tree(int(-100, 100), { nodes: [0, 2000] }) },
  returns: inPlace('root', tree(int())),
  examples: [
    {
      input: { root: [1, 2, 5, 3, 4, null, 6] },
      output: [1, null, 2, null, 3, null, 4, null, 5, null, 6],
    },
    { input: { root: [] }, output: [] },
    { input: { root: [0] }, output: [0] },
  ],
  edges: {
    'only a left child': { input: { root: [1, 2] }, output: [1, null, 2] },
    'already flat': { input: { root: [1, null, 2, null, 3] }, output: [1, null, 2, null, 3] },
    'the left subtree ends in a left child': {
      input: { root: [1, 2, 4, 3] },
      output: [1, null, 2, null, 3, null, 4],
    },
    'a left child below a node that has none': {
      input: { root: [1, null, 2, 3] },
      output: [1, null, 2, null, 3],
    },
    'the left subtree has a long right rim': {
      input: { root: [1, 2, 5, null, 3, null, null, null, 4] },
      output: [1, null, 2, null, 3, null, 4, null, 5],
    },
    'preorder is not sorted order': {
      input: { root: [0, 100, -100] },
      output: [0, null, 100, null, -100],
    },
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
