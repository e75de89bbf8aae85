import {
  int,
  type LevelOrder,
  type Random,
  range,
  spec,
  tree,
  treeNodeOf,
  treeOf,
  twoNodeRules,
  withTwoNodes,
} from 'interview-kata/spec';

const EXAMPLE = [3, 5, 1, 6, 2, 0, 8, null, null, 7, 4];

/** One long path, with `p` and `q` at its foot. */
function footOfAPath(nodes: number, random: Random): { root: LevelOrder; p: number; q: number } {
  const values = random.shuffle(range(nodes));
  return { root: treeOf(values, random, 'left'), p: values[0], q: values[1] };
}

export default spec({
  entry: 'lowestCommonAncestor',
  params: {
    root: tree(int(-1e9, 1e9), { nodes: [2, 1e5], unique: true }),
    p: treeNodeOf('root'),
    q: treeNodeOf('root'),
  },
  rules: twoNodeRules(),
  returns: treeNodeOf('root'),
  edges: {
    'q is the ancestor of p': 'root = [1,null,2,3], p = 3, q = 2 => 2',
    'the two are at different depths': { input: { root: EXAMPLE, p: 6, q: 4 }, output: 5 },
    'p is to the right of q': { input: { root: EXAMPLE, p: 4, q: 7 }, output: 2 },
    'the answer holds zero': 'root = [1,0,null,2,3], p = 2, q = 3 => 0',
    'the values are not in search order': 'root = [5,9,1,2,7], p = 2, q = 7 => 9',
    'the least and the greatest value':
      'root = [-1,-1000000000,1000000000], p = 1000000000, q = -1000000000 => -1',
  },
  random: (random, draw) => withTwoNodes(draw().root, random),
  // The most nodes and a great depth come apart, so that a quadratic solution still passes.
  large: {
    'both are at the foot of a long path': (random) => footOfAPath(4000, random),
    'the most nodes': (random) =>
      withTwoNodes(treeOf(random.shuffle(range(1e5, -1e9, 2e4)), random, 'random'), random),
    'two leaves of a wide tree': (random) => {
      const root = random.shuffle(range(2e4));
      return { root, p: root[16_382], q: root[15_000] };
    },
  },
  growth: { n: 'the number of nodes', target: 'n', input: footOfAPath },
});
