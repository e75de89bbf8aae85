import {
  boolean,
  int,
  ints,
  type LevelOrder,
  type Random,
  repeated,
  spec,
  toTree,
  tree,
  treeOf,
} from 'interview-kata/spec';

/** A path of 5000 nodes with sum 0. Its first half holds `step`, and its second half `-step`. */
function outAndBack(step: number, random: Random): LevelOrder {
  return treeOf([...repeated(2500, step), ...repeated(2500, -step)], random, 'right');
}

export default spec({
  entry: 'hasPathSum',
  params: { root: tree(int(-1000, 1000), { nodes: [0, 5000] }), targetSum: int(-1000, 1000) },
  returns: boolean(),
  edges: {
    'a lone zero': 'root = [0], targetSum = 0 => true',
    'a node with one child is no leaf': 'root = [1,2], targetSum = 1 => false',
    'the sum passes the target and comes back': 'root = [5,null,-3], targetSum = 2 => true',
    'the sum reaches the target twice': 'root = [1,2,null,-2], targetSum = 1 => true',
    'the least target': 'root = [0,1000,-1000], targetSum = -1000 => true',
    'the greatest target': 'root = [0,1000,-1000], targetSum = 1000 => true',
  },
  random(random, draw) {
    const { root } = draw();
    // The walk may end at a node that has one child, or give up early, so near misses are common.
    let targetSum = 0;
    for (let node = toTree(root); node !== null; node = random.pick([node.left, node.right])) {
      targetSum += node.val;
      if (random.chance(0.1)) break;
    }
    return { root, targetSum };
  },
  large: {
    'no path has the sum': (random) => ({
      root: treeOf(ints(5000, 0, 9, random), random, 'balanced'),
      targetSum: 1000,
    }),
    'the sum goes far above the target and comes back': (random) => ({
      root: outAndBack(1000, random),
      targetSum: 0,
    }),
    'the sum goes far below the target and comes back': (random) => ({
      root: outAndBack(-1000, random),
      targetSum: 0,
    }),
    'the longest path': (random) => ({
      root: treeOf(repeated(5000, 0), random, 'zigzag'),
      targetSum: 0,
    }),
  },
  growth: {
    n: 'the number of nodes',
    target: 'n',
    input: (n, random) => ({ root: treeOf(repeated(n, 0), random, 'balanced'), targetSum: 1 }),
  },
});
