import { int, ints, range, roundTripSpec, tree, treeOf } from 'interview-kata/spec';

const SIXTY_LEVELS = range(60).flatMap((value) => (value === 0 ? [value] : [null, value]));

export default roundTripSpec({
  encode: 'serialize',
  decode: { entry: 'deserialize', param: 'data' },
  params: { root: tree(int(-1000, 1000), { nodes: [0, 1e4] }) },
  edges: {
    'zero is a value, not a gap': 'root = [0,0,0] => [0,0,0]',
    '-1 is a value, not a marker': 'root = [-1,null,-1] => [-1,null,-1]',
    'values of several digits, and the bounds': 'root = [12,-1000,1000] => [12,-1000,1000]',
    'equal values, leaning left': 'root = [1,1,null,1] => [1,1,null,1]',
    'equal values, leaning right': 'root = [1,null,1,null,1] => [1,null,1,null,1]',
    'too deep to number the positions': { input: { root: SIXTY_LEVELS }, output: SIXTY_LEVELS },
    'the character codes of a comma and a hash': 'root = [44,35] => [44,35]',
  },
  large: {
    'every value, in a bushy tree': (random) => ({
      root: treeOf(
        random.array(1e4, (index) => (index % 2001) - 1000),
        random,
        'random',
      ),
    }),
    'one long path': (random) => ({
      root: treeOf(ints(4000, -1000, 1000, random), random, 'zigzag'),
    }),
  },
  growth: {
    n: 'the number of nodes',
    target: 'n',
    input: (n, random) => ({ root: treeOf(ints(n, -1000, 1000, random), random, 'zigzag') }),
  },
});
