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
  edges: {
    'a left child ties with its parent at -1': 'root = [-1,-1] => false',
    'a right child ties with its parent at 0': 'root = [0,null,0] => false',
    'a grandchild is too small for the root': 'root = [5,2,8,null,null,4,9] => false',
    'a grandchild is too large for the root': 'root = [5,2,8,1,6] => false',
    'a limit set three levels up': 'root = [5,1,null,null,2,null,6] => false',
    'zero is a limit like any other': 'root = [0,null,-1] => false',
    'the least value alone': { input: { root: [INT32_MIN] }, output: true },
    'the greatest value alone': { input: { root: [INT32_MAX] }, output: true },
    'a gap wider than 32 bits can hold': 'root = [-2147483648,null,2147483647] => true',
    '9 sorts before 10': 'root = [10,9,100] => true',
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
