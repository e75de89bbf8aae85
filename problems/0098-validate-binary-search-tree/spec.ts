import {
  boolean,
  int,
  INT32_MAX,
  INT32_MIN,
  type LevelOrder,
  type Random,
  range,
  sorted,
  spec,
  tree,
  treeOf,
} from 'interview-kata/spec';

/** A search tree, or one with a single value out of place in its in-order sequence. */
function nearlyOrdered(random: Random): { root: LevelOrder } {
  const values = sorted(random.distinct(random.length(2, 1e4), INT32_MIN, INT32_MAX));
  const index = random.int(1, values.length - 1);
  const fault = random.pick(['none', 'none', 'none', 'tie', 'swap', 'swap', 'stray']);
  if (fault === 'tie') values[index] = values[index - 1];
  if (fault === 'swap') [values[index - 1], values[index]] = [values[index], values[index - 1]];
  if (fault === 'stray') values[index] = random.value(INT32_MIN, INT32_MAX);
  return { root: treeOf(values, random) };
}

export default spec({
  entry: 'isValidBST',
  params: { root: tree(int(INT32_MIN, INT32_MAX), { nodes: [1, 1e4] }) },
  returns: boolean(),
  examples: [
    { input: { root: [2, 1, 3] }, output: true },
    { input: { root: [5, 1, 4, null, null, 3, 6] }, output: false },
  ],
  edges: {
    'a left child ties with its parent at -1': { input: { root: [-1, -1] }, output: false },
    'a right child ties with its parent at 0': { input: { root: [0, null, 0] }, output: false },
    'a grandchild is too small for the root': {
      input: { root: [5, 2, 8, null, null, 4, 9] },
      output: false,
    },
    'a grandchild is too large for the root': { input: { root: [5, 2, 8, 1, 6] }, output: false },
    'a limit set three levels up': {
      input: { root: [5, 1, null, null, 2, null, 6] },
      output: false,
    },
    'zero is a limit like any other': { input: { root: [0, null, -1] }, output: false },
    'the least value alone': { input: { root: [INT32_MIN] }, output: true },
    'the greatest value alone': { input: { root: [INT32_MAX] }, output: true },
    'a gap wider than 32 bits can hold': {
      input: { root: [INT32_MIN, null, INT32_MAX] },
      output: true,
    },
    '9 sorts before 10': { input: { root: [10, 9, 100] }, output: true },
  },
  random: nearlyOrdered,
  large: {
    'a bushy search tree': (random) => ({ root: treeOf(range(1e4, -5000), random, 'random') }),
    'only the last two values are out of order': (random) => ({
      root: treeOf([...range(9999), 9998], random, 'balanced'),
    }),
    'one long zigzag': (random) => ({ root: treeOf(range(4000), random, 'zigzag') }),
  },
  growth: {
    n: 'the number of nodes',
    target: 'n',
    input: (n, random) => ({ root: treeOf(range(n), random, 'zigzag') }),
  },
});
