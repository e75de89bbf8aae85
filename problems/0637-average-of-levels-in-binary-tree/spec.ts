import {
  array,
  float,
  int,
  INT32_MAX,
  INT32_MIN,
  ints,
  range,
  spec,
  tree,
  treeOf,
  within,
} from 'interview-kata/spec';

export default spec({
  entry: 'averageOfLevels',
  params: { root: tree(int(INT32_MIN, INT32_MAX), { nodes: [1, 1e4] }) },
  returns: array(float()),
  check: within(1e-5),
  edges: {
    'a lone zero': 'root = [0] => [0]',
    'zero counts as a node': 'root = [1,0,3] => [1,1.5]',
    'a level of three nodes': 'root = [1,2,3,1,1,null,2] => [1,2.5,1.3333333333333333]',
    'a sum above 32 bits': { input: { root: [0, INT32_MAX, INT32_MAX] }, output: [0, INT32_MAX] },
    'a sum below 32 bits': { input: { root: [0, INT32_MIN, INT32_MIN] }, output: [0, INT32_MIN] },
  },
  large: {
    'wide levels': (random) => ({ root: ints(1e4, INT32_MIN, INT32_MAX, random) }),
    // A node's index in a full level would pass 2^53 here, so it cannot tell siblings apart.
    'a deep tree with two nodes on each level': (random) => ({
      root: [
        0,
        1,
        2,
        ...random.array(200, () => [null, null, ...ints(2, -100, 100, random)]).flat(),
      ],
    }),
    'a long path': (random) => ({ root: treeOf(range(4000), random, 'zigzag') }),
  },
  growth: { n: 'the number of nodes', target: 'n', input: (n) => ({ root: range(n) }) },
});
