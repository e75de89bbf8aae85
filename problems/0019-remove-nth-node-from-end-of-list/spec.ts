import { int, list, range, spec } from 'interview-kata/spec';

export default spec({
  entry: 'removeNthFromEnd',
  params: { head: list(int(0, 100), { length: [1, 30] }), n: int(1, 30) },
  rules: { 'n is at most the number of nodes': ({ head, n }) => n <= head.length },
  returns: list(int()),
  edges: {
    'the head goes and the rest stays': 'head = [1,2], n = 2 => [2]',
    'the node after the head goes': 'head = [1,2,3,4], n = 3 => [1,3,4]',
    'the tail of a longer list goes': 'head = [1,2,3], n = 1 => [1,2]',
    'an earlier node with the same value stays': 'head = [7,1,7,2], n = 2 => [7,1,2]',
    'zero is a value': 'head = [0,0,100,0], n = 2 => [0,0,0]',
  },
  large: {
    'the head of the longest list': () => ({ head: range(30), n: 30 }),
    'the tail of the longest list': () => ({ head: range(30), n: 1 }),
  },
  growth: {
    n: 'the number of nodes',
    target: 'n',
    input: (size) => ({ head: range(size), n: Math.ceil(size / 2) }),
  },
});
