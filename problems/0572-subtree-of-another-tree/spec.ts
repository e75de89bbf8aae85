import {
  boolean,
  editedTree,
  int,
  ints,
  joinedTree,
  type LevelOrder,
  type Random,
  repeated,
  spec,
  toLevelOrder,
  tree,
  treeNodes,
  treeOf,
} from 'interview-kata/spec';

type Trees = { root: LevelOrder; subRoot: LevelOrder };

/** Two paths of equal values. Every comparison runs to the foot of `subRoot`, and fails there. */
function lateMismatch(nodes: number, random: Random): Trees {
  return {
    root: treeOf(repeated(nodes, 1), random, 'left'),
    subRoot: treeOf([2, ...repeated((nodes >> 1) - 1, 1)], random, 'left'),
  };
}

export default spec({
  entry: 'isSubtree',
  params: {
    root: tree(int(-1e4, 1e4), { nodes: [1, 2000] }),
    subRoot: tree(int(-1e4, 1e4), { nodes: [1, 1000] }),
  },
  returns: boolean(),
  edges: {
    'a tree is its own subtree': 'root = [0,-10000,10000], subRoot = [0,-10000,10000] => true',
    'the first equal value is not the match': 'root = [1,1], subRoot = [1] => true',
    '2 is not the end of 12': 'root = [12], subRoot = [2] => false',
    '2 is not the end of -2': 'root = [-2], subRoot = [2] => false',
    'a match cannot skip a node': 'root = [1,2,null,3], subRoot = [1,3] => false',
    'the same values in another shape':
      'root = [1,1,1,null,1], subRoot = [1,1,1,null,null,1] => false',
    'the same in-order walk, gaps included': 'root = [1,1], subRoot = [1,null,1] => false',
    'subRoot is the larger tree': 'root = [1], subRoot = [1,0] => false',
  },
  random(random, draw) {
    // Two values only, at times, so that false starts are common.
    const values = random.array(random.length(2, 2000), () => random.int(0, 1));
    const root = random.chance(0.3) ? treeOf(values, random) : draw().root;
    const nodes = treeNodes(root);
    // The earlier of two picks, or most would be leaves.
    const index = Math.min(random.int(0, nodes.length - 1), random.int(0, nodes.length - 1));
    const subRoot = toLevelOrder(nodes[index]);
    return random.pick([
      { root, subRoot },
      { root, subRoot: editedTree(subRoot, random) },
      { root: editedTree(root, random), subRoot },
    ]);
  },
  large: {
    'every comparison fails at the last node': (random) => lateMismatch(1000, random),
    'only the foot of the path matches': (random) => ({
      root: treeOf(repeated(1000, 1), random, 'right'),
      subRoot: treeOf(repeated(500, 1), random, 'right'),
    }),
    'the match follows a near copy': (random) => {
      const values = ints(1000, 0, 1, random);
      const subRoot = treeOf(values, random, 'balanced');
      return {
        root: joinedTree(0, treeOf(values.slice(0, -1), random, 'balanced'), subRoot),
        subRoot,
      };
    },
  },
  growth: { n: 'the number of nodes in root', target: 'n', expected: 'n^2', input: lateMismatch },
});
