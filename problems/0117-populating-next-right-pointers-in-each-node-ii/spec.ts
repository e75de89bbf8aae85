import {
  int,
  ints,
  joinedTree,
  type LevelOrder,
  nextPointersOf,
  nextTree,
  type Random,
  spec,
  type TreeForm,
  treeOf,
} from 'interview-kata/spec';

function treeWith(nodes: number, form: TreeForm, random: Random): LevelOrder {
  return treeOf(ints(nodes, -100, 100, random), random, form);
}

export default spec({
  entry: 'connect',
  params: { root: nextTree(int(-100, 100), { nodes: [0, 6000] }) },
  returns: nextPointersOf('root'),
  edges: {
    'one node': 'root = [0] => [0,#]',
    'a level starts with a right child': 'root = [1,2,3,null,4,5] => [1,#,2,3,#,4,5,#]',
    'a level starts under the second parent': 'root = [1,2,3,null,null,4,5] => [1,#,2,3,#,4,5,#]',
    'two leaves lie between the parents':
      'root = [1,2,3,4,5,6,7,8,null,null,null,null,null,null,9] => [1,#,2,3,#,4,5,6,7,#,8,9,#]',
    'equal values are different nodes': 'root = [0,0,0,0,null,null,0] => [0,#,0,0,#,0,0,#]',
    'the least and the greatest value': 'root = [-100,null,100] => [-100,#,100,#]',
  },
  large: {
    'wide levels': (random) => ({ root: treeWith(6000, 'balanced', random) }),
    'many gaps': (random) => ({ root: treeWith(6000, 'random', random) }),
    // A node's index in a full level would pass 2^53 here, so it cannot tell siblings apart.
    'a deep tree with two nodes on each level': (random) => ({
      root: [
        0,
        1,
        2,
        ...random.array(200, () => [null, null, ...ints(2, -100, 100, random)]).flat(),
      ],
    }),
    'a path to the left': (random) => ({ root: treeWith(2000, 'left', random) }),
    'two paths that move apart': (random) => ({
      root: joinedTree(0, treeWith(2000, 'left', random), treeWith(2000, 'right', random)),
    }),
  },
  growth: {
    n: 'the number of nodes',
    target: 'n',
    // The tree is both deep and wide, so it is a worst case for the space of DFS and of BFS.
    input: (n, random) => ({
      root: joinedTree(0, treeWith(n >> 1, 'left', random), treeWith(n >> 1, 'balanced', random)),
    }),
    sizes: [16, 8192],
  },
  restrictions: { followUpSpace: '1' },
});
