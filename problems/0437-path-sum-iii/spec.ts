import {
  int,
  ints,
  type LevelOrder,
  type Random,
  repeated,
  spec,
  tree,
  treeNodes,
  treeOf,
} from 'interview-kata/spec';

type Input = { root: LevelOrder; targetSum: number };

/** The sum of a random downward path, or 0 in an empty tree. */
function somePathSum(root: LevelOrder, random: Random): number {
  if (root.length === 0) return 0;
  let node = random.pick(treeNodes(root));
  let sum = node.val;
  while (random.chance(0.75)) {
    const children = [node.left, node.right].filter((child) => child !== null);
    if (children.length === 0) break;
    node = random.pick(children);
    sum += node.val;
  }
  return sum;
}

function pathOfZeros(nodes: number, random: Random): Input {
  return { root: treeOf(repeated(nodes, 0), random, 'zigzag'), targetSum: 0 };
}

export default spec({
  entry: 'pathSum',
  params: { root: tree(int(-1e9, 1e9), { nodes: [0, 1000] }), targetSum: int(-1000, 1000) },
  returns: int(),
  edges: {
    'an empty tree has no path, even for zero': 'root = [], targetSum = 0 => 0',
    'a path is never empty': 'root = [1], targetSum = 0 => 0',
    'the root alone is a path': 'root = [-1000], targetSum = -1000 => 1',
    'zeros make overlapping paths': 'root = [0,0,0], targetSum = 0 => 5',
    'a path goes on after a match': 'root = [1,2,null,-2], targetSum = 1 => 2',
    'a sibling is not an ancestor': 'root = [5,1,3], targetSum = 2 => 0',
    'a path cannot turn': 'root = [1,2,3], targetSum = 6 => 0',
    'huge values cancel': 'root = [1000000000,-1000000000,null,1000], targetSum = 1000 => 2',
    'a sum of 2^32 is not zero':
      'root = [1000000000,1000000000,null,1000000000,null,1000000000,null,294967296], targetSum = 0 => 0',
  },
  random(random, draw) {
    const { root, targetSum } = draw();
    return { root, targetSum: random.chance(0.8) ? somePathSum(root, random) : targetSum };
  },
  large: {
    'every path counts': (random) => pathOfZeros(1000, random),
    'a bushy tree of small values': (random) => ({
      root: treeOf(ints(1000, -3, 3, random), random, 'random'),
      targetSum: 2,
    }),
    'the sums climb far and come back': (random) => ({
      root: treeOf([...repeated(499, 1e9), 7, ...repeated(500, -1e9)], random, 'right'),
      targetSum: 7,
    }),
  },
  growth: { n: 'the number of nodes', target: 'n', input: pathOfZeros },
});
