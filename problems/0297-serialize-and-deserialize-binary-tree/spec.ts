import { int, ints, range, roundTripSpec, tree, treeOf } from 'interview-kata/spec';

const SIXTY_LEVELS = range(60).flatMap((value) => (value === 0 ? [value] : [null, value]));

export default roundTripSpec({
  encode: 'serialize',
  decode: { entry: 'deserialize', param: 'data' },
  params: { root: tree(int(-1000, 1000), { nodes: [0, 1e4] }) },
  examples: [
    { input: { root: [1, 2, 3, null, null, 4, 5] }, output: [1, 2, 3, null, null, 4, 5] },
    { input: { root: [] }, output: [] },
  ],
  edges: {
    'zero is a value, not a gap': { input: { root: [0, 0, 0] }, output: [0, 0, 0] },
    '-1 is a value, not a marker': { input: { root: [-1, null, -1] }, output: [-1, null, -1] },
    'values of several digits, and the bounds': {
      input: { root: [12, -1000, 1000] },
      output: [12, -1000, 1000],
    },
    'equal values, leaning left': { input: { root: [1, 1, null, 1] }, output: [1, 1, null, 1] },
    'equal values, leaning right': {
      input: { root: [1, null, 1, null, 1] },
      output: [1, null, 1, null, 1],
    },
    'too deep to number the positions': { input: { root: SIXTY_LEVELS }, output: SIXTY_LEVELS },
    'the character codes of a comma and a hash': { input: { root: [44, 35] }, output: [44, 35] },
  },
  random(random, draw) {
    if (random.chance(0.8)) return draw();
    const value = random.value(-1000, 1000);
    return { root: draw().root.map((item) => (item === null ? null : value)) };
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
