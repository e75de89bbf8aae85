import { int, range, spec, tree, treeOf } from 'interview-kata/spec';

export default spec({
  entry: 'getMinimumDifference',
  params: { root: tree(int(0, 1e5), { nodes: [2, 1e4], search: true }) },
  returns: int(),
  edges: {
    'the greatest difference': { input: { root: [0, null, 1e5] }, output: 1e5 },
    'zero is in the closest pair': 'root = [1,0,9] => 1',
    'the closest pair is not parent and child': 'root = [50,10,90,null,48] => 2',
    'the least value is close to zero': 'root = [10,1] => 9',
    '9 sorts before 10': 'root = [10,9,50] => 1',
  },
  random(random) {
    let value = random.pick([0, 1, 50]);
    const values = random.array(random.length(2, 40), (index) =>
      index === 0 ? value : (value += random.int(1, 60)),
    );
    return { root: treeOf(values, random) };
  },
  large: {
    'a bushy tree': (random) => ({
      root: treeOf([...range(9999, 0, 10), 99_983], random, 'random'),
    }),
    'a long path to the left': (random) => ({ root: treeOf(range(4000, 0, 7), random, 'left') }),
    'a long path to the right': (random) => ({ root: treeOf(range(4000, 0, 5), random, 'right') }),
  },
  growth: {
    n: 'the number of nodes',
    target: 'n',
    input: (n, random) => ({ root: treeOf(range(n, 0, 3), random, 'balanced') }),
  },
});
