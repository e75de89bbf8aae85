import { int, list, range, spec } from 'interview-kata/spec';

export default spec({
  entry: 'reverseBetween',
  params: {
    head: list(int(-500, 500), { length: [1, 500] }),
    left: int(1, 500),
    right: int(1, 500),
  },
  rules: { 'left <= right <= n': ({ head, left, right }) => left <= right && right <= head.length },
  returns: list(int()),
  edges: {
    'the whole list': 'head = [-500,500], left = 1, right = 2 => [500,-500]',
    'the part starts at the head': 'head = [1,2,3], left = 1, right = 2 => [2,1,3]',
    'the part ends at the tail': 'head = [1,2,3], left = 2, right = 3 => [1,3,2]',
    'the part is one node': 'head = [1,2,3], left = 2, right = 2 => [1,2,3]',
    'positions are not values': 'head = [5,0,2,9,7,1], left = 2, right = 5 => [5,7,9,2,0,1]',
  },
  large: {
    'the whole of the longest list': () => ({ head: range(500), left: 1, right: 500 }),
    'only the last node': () => ({ head: range(500), left: 500, right: 500 }),
  },
  growth: {
    n: 'the number of nodes',
    target: 'n',
    input: (n) => ({ head: range(n), left: 2, right: n - 1 }),
  },
});
