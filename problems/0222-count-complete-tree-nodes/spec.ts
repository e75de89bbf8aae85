import { int, range, repeated, spec, tree, valuesOf } from 'interview-kata/spec';

export default spec({
  entry: 'countNodes',
  params: { root: tree(int(0, 5e4), { nodes: [0, 5e4] }) },
  rules: {
    'the tree is complete': ({ root }) => !root.slice(0, valuesOf(root).length).includes(null),
  },
  returns: int(),
  edges: {
    'a lone zero': 'root = [0] => 1',
    'the last level has one node': 'root = [1,2,3,4] => 4',
    'the last level is half full': 'root = [1,2,3,4,5] => 5',
    'the last level is full': { input: { root: range(7, 1) }, output: 7 },
    'values are not positions': { input: { root: [5e4, 0] }, output: 2 },
  },
  random: (random) => ({
    root: random.array(random.int(1, random.pick([8, 32, 130])), () => random.value(0, 5e4)),
  }),
  large: {
    'the most nodes': () => ({ root: range(5e4, 1) }),
    'a full last level': () => ({ root: repeated(2 ** 15 - 1, 0) }),
    'one node on the last level': () => ({ root: repeated(2 ** 15, 0) }),
  },
  growth: {
    n: 'the number of nodes (more exactly, the best time is O(log² n))',
    // There is no class for log² n, and this is the nearest.
    target: 'log n',
    input: (n) => ({ root: repeated(n + Math.floor(n / 3), 1) }),
  },
});
