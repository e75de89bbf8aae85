import {
  boolean,
  editedTree,
  inorderOf,
  int,
  ints,
  joinedTree,
  type LevelOrder,
  mirroredTree,
  range,
  repeated,
  spec,
  subtreesOf,
  tree,
  treeOf,
} from 'interview-kata/spec';

function symmetric(half: LevelOrder, value = 0): { root: LevelOrder } {
  return { root: joinedTree(value, half, mirroredTree(half)) };
}

export default spec({
  entry: 'isSymmetric',
  params: { root: tree(int(-100, 100), { nodes: [1, 1000] }) },
  returns: boolean(),
  edges: {
    'a single node': 'root = [1] => true',
    'a child that holds zero is not a missing one': 'root = [1,0] => false',
    'the in-order values are a palindrome': 'root = [1,2,2,2,null,2] => false',
    'the halves are equal, not mirrored': 'root = [1,2,2,3,4,3,4] => false',
    'only the inner pair differs': 'root = [1,2,2,3,4,5,3] => false',
    'only the outer pair differs': 'root = [1,2,2,3,4,4,5] => false',
    'digits that mirror each other': 'root = [1,12,21] => false',
    'gaps that mirror each other': 'root = [100,-100,-100,null,3,3] => true',
  },
  random(random, draw) {
    const half = draw().root;
    const other = random.pick([
      mirroredTree(half),
      mirroredTree(half),
      mirroredTree(editedTree(half, random)),
      mirroredTree(editedTree(half, random)),
      mirroredTree(treeOf(inorderOf(half), random)),
      half,
    ]);
    const [left, right] = random.shuffle([half, other]);
    return { root: joinedTree(random.value(-100, 100), left, right) };
  },
  *shrink({ root }) {
    const [[leftOuter, leftInner], [rightInner, rightOuter]] = subtreesOf(root).map(subtreesOf);
    if (root.length === 1) return;
    yield { root: joinedTree(0, leftOuter, rightOuter) };
    yield { root: joinedTree(0, leftInner, rightInner) };
  },
  large: {
    'two bushy halves': (random) =>
      symmetric(treeOf(ints(499, -100, 100, random), random, 'random')),
    'two paths, one a node longer': (random) => ({
      root: joinedTree(
        7,
        treeOf(repeated(499, 7), random, 'left'),
        treeOf(repeated(500, 7), random, 'right'),
      ),
    }),
  },
  growth: {
    n: 'the number of nodes',
    target: 'n',
    input: (n, random) => symmetric(treeOf(range(n >> 1), random, 'zigzag')),
  },
});
