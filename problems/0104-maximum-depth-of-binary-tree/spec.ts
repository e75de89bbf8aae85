import { int, ints, repeated, spec, tree, treeOf } from 'interview-kata/spec';

export default spec({
  entry: 'maxDepth',
  params: { root: tree(int(-100, 100), { nodes: [0, 1e4] }) },
  returns: int(),
  examples: [
    { input: { root: [3, 9, 20, null, null, 15, 7] }, output: 3 },
    { input: { root: [1, null, 2] }, output: 2 },
  ],
  edges: {
    'an empty tree': { input: { root: [] }, output: 0 },
    'a lone zero is still a node': { input: { root: [0] }, output: 1 },
    'the left side is the deeper one': { input: { root: [1, 2, 3, 4] }, output: 3 },
    'the deepest leaf is on neither rim': {
      input: { root: [1, 2, 3, null, 4, null, null, 5] },
      output: 4,
    },
    'the smaller subtree is the deeper one': {
      input: {
        root: [
          1,
          2,
          3,
          4,
          5,
          6,
          null,
          7,
          8,
          9,
          10,
          11,
          null,
          null,
          null,
          null,
          null,
          null,
          null,
          null,
          null,
          12,
        ],
      },
      output: 5,
    },
  },
  large: {
    'a bushy tree': (random) => ({ root: treeOf(ints(1e4, -100, 100, random), random, 'random') }),
    'the longest path': (random) => ({ root: treeOf(repeated(1e4, 1), random, 'zigzag') }),
  },
  growth: {
    n: 'the number of nodes',
    target: 'n',
    input: (n, random) => ({ root: treeOf(repeated(n, 1), random, 'zigzag') }),
  },
});
