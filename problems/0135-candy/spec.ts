import { array, int, ints, range, spec } from 'interview-kata/spec';

export default spec({
  entry: 'candy',
  params: { ratings: array(int(0, 2e4), { length: [1, 2e4] }) },
  returns: int(),
  slowReferences: ['solution1'],
  edges: {
    'one child': 'ratings = [0] => 1',
    'equal ratings': { input: { ratings: [2e4, 2e4, 2e4] }, output: 3 },
    'a long fall': 'ratings = [3,2,1,0] => 10',
    'the rise decides the peak': 'ratings = [1,2,3,4,1] => 11',
    'the fall decides the peak': 'ratings = [1,4,3,2,1] => 11',
    'a flat top': 'ratings = [1,2,3,3,3,2,1] => 13',
  },
  large: {
    rising: () => ({ ratings: range(2e4) }),
    falling: () => ({ ratings: range(2e4, 2e4, -1) }),
    'short slopes': (random) => ({ ratings: ints(2e4, 0, 9, random) }),
  },
  growth: { n: 'ratings.length', target: 'n', input: (n) => ({ ratings: range(n, n, -1) }) },
});
