import { inPlace, int, ints, list, nodesMoved, spec } from 'interview-kata/spec';

export default spec({
  entry: 'reorderList',
  params: { head: list(int(1, 1000), { length: [1, 5e4] }) },
  returns: inPlace('head', list(int())),
  demands: [nodesMoved()],
  edges: {
    'one node has no second half': 'head = [1] => [1]',
    'two nodes stay as they are': 'head = [2,1] => [2,1]',
    'three is the least that changes': 'head = [1,2,3] => [1,3,2]',
    'the second half has three nodes to reverse': 'head = [1,2,3,4,5,6] => [1,6,2,5,3,4]',
    'equal values at the ends are not the middle': 'head = [7,1,2,7] => [7,7,1,2]',
    'position decides, not value': 'head = [1000,9,10,1] => [1000,1,9,10]',
  },
  large: {
    'the longest list': (random) => ({ head: ints(5e4, 1, 1000, random) }),
    'a long list with a middle node': (random) => ({ head: ints(10_001, 1, 1000, random) }),
  },
  growth: {
    n: 'the number of nodes',
    target: 'n',
    input: (n, random) => ({ head: ints(n, 1, 1000, random) }),
  },
});
