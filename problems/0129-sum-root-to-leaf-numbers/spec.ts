import {
  int,
  INT32_MAX,
  ints,
  type LevelOrder,
  repeated,
  spec,
  tree,
  treeNodes,
} from 'interview-kata/spec';

/** The digits on each path from the root to a leaf. */
function pathsOf(root: LevelOrder): string[] {
  const nodes = treeNodes(root);
  const digits = new Map(nodes.map((node) => [node, String(node.val)]));
  for (const node of nodes) {
    for (const child of [node.left, node.right]) {
      if (child) digits.set(child, `${digits.get(node)}${child.val}`);
    }
  }
  return nodes.filter((node) => !node.left && !node.right).map((leaf) => digits.get(leaf)!);
}

export default spec({
  entry: 'sumNumbers',
  params: { root: tree(int(0, 9), { nodes: [1, 1000] }) },
  rules: {
    'the tree has at most 10 levels': ({ root }) =>
      pathsOf(root).every((path) => path.length <= 10),
    'the answer is at most 2^31 - 1': ({ root }) =>
      pathsOf(root).reduce((sum, path) => sum + Number(path), 0) <= INT32_MAX,
  },
  returns: int(),
  edges: {
    'a lone zero': 'root = [0] => 0',
    'a node with one child is no leaf': 'root = [1,2] => 12',
    'a leading zero': 'root = [0,null,9] => 9',
    'a zero in the middle': 'root = [1,0,null,5] => 105',
    'two leaves spell the same number': 'root = [1,1,1] => 22',
    'the greatest answer':
      'root = [2,1,null,4,null,7,null,4,null,8,null,3,null,6,null,4,null,7] => 2147483647',
  },
  large: {
    // Four levels of zeros keep the sum within its bound.
    'the most nodes': (random) => ({ root: [...repeated(15, 0), ...ints(985, 0, 9, random)] }),
  },
  growth: {
    n: 'the number of nodes',
    target: 'n',
    input: (n) => ({ root: [...repeated(n - 1, 0), 1] }),
    sizes: [16, 1000],
  },
});
