import { int, list, range, spec } from 'interview-kata/spec';

export default spec({
  entry: 'reverseList',
  params: { head: list(int(-5000, 5000), { length: [0, 5000] }) },
  returns: list(int()),
  edges: {
    'a single node': 'head = [1] => [1]',
    'reversing is not sorting': 'head = [2,3,1] => [1,3,2]',
    'zero is a value': 'head = [0,1,0,2] => [2,0,1,0]',
    'equal ends do not mean that the work is done': 'head = [7,1,2,7] => [7,2,1,7]',
    'signs and digits stay as they are': 'head = [-5000,12,5000] => [5000,12,-5000]',
  },
  growth: { n: 'the number of nodes', target: 'n', input: (n) => ({ head: range(n) }) },
});
