import { int, ints, list, nodesMoved, range, spec } from 'interview-kata/spec';

export default spec({
  entry: 'reverseKGroup',
  params: { head: list(int(0, 1000), { length: [1, 5000] }), k: int(1, 5000) },
  rules: { 'k is at most the number of nodes': ({ head, k }) => k <= head.length },
  returns: list(int()),
  demands: [nodesMoved()],
  edges: {
    'a single node': 'head = [1], k = 1 => [1]',
    'groups of one change nothing': 'head = [1,2,3], k = 1 => [1,2,3]',
    'the whole list is one group': 'head = [1,2,3,4], k = 4 => [4,3,2,1]',
    'the last of three groups is exactly full': 'head = [1,2,3,4,5,6], k = 2 => [2,1,4,3,6,5]',
    'the rest is one node short of a group': 'head = [1,2,3,4,5,6,7], k = 4 => [4,3,2,1,5,6,7]',
    'zeros and repeats do not end a group': 'head = [0,0,1000,0,5,5], k = 3 => [1000,0,0,5,5,0]',
  },
  large: {
    'the largest group': (random) => ({ head: ints(5000, 0, 1000, random), k: 5000 }),
    'thousands of pairs': (random) => ({ head: ints(5000, 0, 1000, random), k: 2 }),
    'almost half of the list is left over': (random) => ({
      head: ints(5000, 0, 1000, random),
      k: 2501,
    }),
  },
  growth: { n: 'the number of nodes', target: 'n', input: (n) => ({ head: range(n), k: 4 }) },
  restrictions: { followUpSpace: '1' },
});
