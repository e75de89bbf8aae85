import { int, list, nodesMoved, range, spec } from 'interview-kata/spec';

export default spec({
  entry: 'swapPairs',
  params: { head: list(int(0, 100), { length: [0, 100] }) },
  returns: list(int()),
  demands: [nodesMoved()],
  edges: {
    'a single pair': 'head = [1,2] => [2,1]',
    'the third pair is linked to the second': 'head = [1,2,3,4,5,6] => [2,1,4,3,6,5]',
    'a node is left over after two pairs': 'head = [1,2,3,4,5] => [2,1,4,3,5]',
    'zero is a value': 'head = [0,100,5,0] => [100,0,0,5]',
    'a pair of equal values is still a pair': 'head = [7,7,2,1] => [7,7,1,2]',
  },
  large: {
    'the longest list': () => ({ head: range(100) }),
    'the longest list with a node left over': () => ({ head: range(99) }),
  },
  growth: { n: 'the number of nodes', target: 'n', input: (n) => ({ head: range(n) }) },
});
