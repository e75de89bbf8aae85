import { int, ints, range, spec, tree, treeOf } from 'interview-kata/spec';

export default spec({
  entry: 'invertTree',
  params: { root: tree(int(-100, 100), { nodes: [0, 100] }) },
  returns: tree(int()),
  examples: [
    { input: { root: [4, 2, 7, 1, 3, 6, 9] }, output: [4, 7, 2, 9, 6, 3, 1] },
    { input: { root: [2, 1, 3] }, output: [2, 3, 1] },
    { input: { root: [] }, output: [] },
  ],
  edges: {
    'a lone zero': { input: { root: [0] }, output: [0] },
    'an only child moves right': { input: { root: [1, 2] }, output: [1, null, 2] },
    'an only child moves left': { input: { root: [1, null, 2] }, output: [1, 2] },
    'equal values, but the shape changes': {
      input: { root: [1, 1, 1, 1] },
      output: [1, 1, 1, null, null, null, 1],
    },
    'a swap below an only child': {
      input: { root: [1, 0, null, -100, 100] },
      output: [1, null, 0, 100, -100],
    },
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
