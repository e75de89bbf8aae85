import { int, ints, range, spec, tree, treeOf } from 'interview-kata/spec';

export default spec({
  entry: 'goodNodes',
  params: { root: tree(int(-1e4, 1e4), { nodes: [1, 1e5] }) },
  returns: int(),
  edges: {
    'a negative root is good': { input: { root: [-1e4] }, output: 1 },
    'equal values are good': 'root = [0,0,0] => 3',
    'the greater value is two levels up': 'root = [5,1,null,3] => 1',
    'a good node is below a bad one': 'root = [5,1,null,6] => 2',
    'a great value in another branch does no harm': { input: { root: [1, 1e4, 2] }, output: 3 },
    'zero is the greatest value on the path': 'root = [0,-2,null,-1] => 1',
  },
  large: {
    // Paths hang from a full top. Wider levels would be too slow for a right BFS with shift().
    'the most nodes': (random) => ({
      root: ints(1e5, -99, 99, random).flatMap((value, i) => (i < 2047 ? [value] : [null, value])),
    }),
    'a long rising path': (random) => ({ root: treeOf(range(5000), random, 'right') }),
    'a long falling path': (random) => ({ root: treeOf(range(5000), random, 'left') }),
  },
  growth: {
    n: 'the number of nodes',
    target: 'n',
    input: (n, random) => ({ root: treeOf(range(n), random, 'right') }),
    // On a much deeper call stack, linear recursion looks quadratic by the clock.
    sizes: [16, 4096],
  },
});
