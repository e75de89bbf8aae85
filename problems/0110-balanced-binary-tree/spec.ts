import {
  boolean,
  int,
  joinedTree,
  type LevelOrder,
  type Random,
  range,
  spec,
  toLevelOrder,
  tree,
  treeNodes,
  treeOf,
} from 'interview-kata/spec';

/** A balanced tree of that height. Where `isLean` says so, one subtree is a level shorter. */
function balancedTree(height: number, isLean: () => boolean, random: Random): LevelOrder {
  if (height <= 0) return [];
  const [left, right] = random.shuffle([height - 1, height - (isLean() ? 2 : 1)]);
  return joinedTree(
    random.value(-1e4, 1e4),
    balancedTree(left, isLean, random),
    balancedTree(right, isLean, random),
  );
}

/** A lean tree whose only unbalanced node is `depth` levels below the root. */
function unbalancedAt(depth: number, random: Random): LevelOrder {
  const leanTree = (height: number): LevelOrder => balancedTree(height, () => true, random);
  // The subtrees differ by two levels at that node, and by one level at each node above it.
  const [left, right] = random.shuffle(
    depth === 0 ? [leanTree(2), []] : [unbalancedAt(depth - 1, random), leanTree(depth + 1)],
  );
  return joinedTree(random.value(-1e4, 1e4), left, right);
}

export default spec({
  entry: 'isBalanced',
  params: { root: tree(int(-1e4, 1e4), { nodes: [0, 5000] }) },
  returns: boolean(),
  edges: {
    'a lone zero': 'root = [0] => true',
    'one child': { input: { root: [-1e4, 1e4] }, output: true },
    'a path of three to the right': 'root = [1,null,2,null,3] => false',
    'an unbalanced right subtree with no sibling': 'root = [1,null,2,null,3,null,4] => false',
    'an unbalanced left subtree with no sibling': 'root = [1,2,null,3,null,4] => false',
    'only the root is balanced': 'root = [1,2,2,3,null,null,3,4,null,null,4] => false',
    'leaves are two levels apart in a balanced tree':
      'root = [1,2,3,4,5,6,7,8,9,10,null,11,null,null,null,12] => true',
  },
  random(random, draw) {
    // Trees of any form have the long bare paths that a nearly balanced tree lacks.
    if (random.chance(0.3)) return draw();
    // A fault far from the root must be found, although every node above it is balanced.
    if (random.chance(0.2)) return { root: unbalancedAt(random.int(1, 5), random) };

    const root = balancedTree(random.int(3, 5), () => random.chance(0.6), random);
    const nodes = treeNodes(root);
    // Cutting off one subtree often unbalances a single node, at any depth.
    const parent = random.pick(nodes.filter((node) => node.left ?? node.right));
    parent[random.pick(['left', 'right'] as const)] = null;
    return { root: toLevelOrder(nodes[0]) };
  },
  large: {
    'the largest balanced tree': (random) => ({ root: treeOf(range(5000), random, 'balanced') }),
    'a tall and lean balanced tree': (random) => ({ root: balancedTree(14, () => true, random) }),
    'one unbalanced node, far down': (random) => ({ root: unbalancedAt(13, random) }),
    'the longest path': (random) => ({ root: treeOf(range(5000), random, 'left') }),
  },
  growth: {
    n: 'the number of nodes',
    target: 'n',
    input: (n, random) => ({ root: treeOf(range(n), random, 'balanced') }),
  },
});
