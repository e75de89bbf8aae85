import {
  boolean,
  editedTree,
  inorderOf,
  int,
  ints,
  type LevelOrder,
  range,
  repeated,
  spec,
  subtreesOf,
  tree,
  treeOf,
} from 'interview-kata/spec';

type Trees = { p: LevelOrder; q: LevelOrder };

function twins(root: LevelOrder): Trees {
  return { p: root, q: root };
}

export default spec({
  entry: 'isSameTree',
  params: {
    p: tree(int(-1e4, 1e4), { nodes: [0, 100] }),
    q: tree(int(-1e4, 1e4), { nodes: [0, 100] }),
  },
  returns: boolean(),
  edges: {
    'the same values in another shape': 'p = [1,1,1,null,1], q = [1,1,1,null,null,1] => false',
    'both trees are empty': 'p = [], q = [] => true',
    'only p is empty': 'p = [], q = [0] => false',
    'only q is empty': 'p = [0], q = [] => false',
    'the same in-order walk, gaps included': 'p = [1,1], q = [1,null,1] => false',
    'a child that holds -1 is not a missing one': 'p = [1,-1], q = [1] => false',
    'digits that run together': 'p = [1,12], q = [11,2] => false',
    'the least and the greatest value': { input: { p: [-1e4, 1e4], q: [-1e4, 1e4] }, output: true },
  },
  random(random, draw) {
    const { p } = draw();
    if (random.chance(0.35)) return twins(p);
    const other = random.chance(0.8) ? editedTree(p, random) : treeOf(inorderOf(p), random);
    return random.chance(0.5) ? { p, q: other } : { p: other, q: p };
  },
  *shrink({ p, q }) {
    if (p.length === 0 || q.length === 0) return;
    const [inP, inQ] = [subtreesOf(p), subtreesOf(q)];
    for (const side of [0, 1]) yield { p: inP[side], q: inQ[side] };
  },
  large: {
    'equal bushy trees': (random) => twins(treeOf(ints(100, -1e4, 1e4, random), random, 'random')),
    'paths that differ only at the foot': (random) => ({
      p: treeOf(repeated(100, 7), random, 'right'),
      q: treeOf([...repeated(99, 7), 8], random, 'right'),
    }),
  },
  growth: {
    n: 'the number of nodes',
    target: 'n',
    input: (n, random) => twins(treeOf(range(n), random, 'zigzag')),
  },
});
