import { int, list, nodesMoved, range, spec } from 'interview-kata/spec';

export default spec({
  entry: 'middleNode',
  params: { head: list(int(1, 100), { length: [1, 100] }) },
  returns: list(int()),
  demands: [nodesMoved()],
  edges: {
    'one node': 'head = [1] => [1]',
    'two nodes': 'head = [1,100] => [100]',
    'three nodes': 'head = [3,1,2] => [1,2]',
    'equal values': 'head = [7,7,7,7] => [7,7]',
  },
  large: {
    'the longest even list': () => ({ head: range(100, 1) }),
    'the longest odd list': () => ({ head: range(99, 1) }),
  },
  growth: { n: 'the number of nodes', target: 'n', input: (n) => ({ head: range(n, 1) }) },
});
