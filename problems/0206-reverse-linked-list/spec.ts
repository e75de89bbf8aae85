import { int, list, range, spec } from 'interview-kata/spec';

export default spec({
  entry: 'reverseList',
  params: { head: list(int(-5000, 5000), { length: [0, 5000] }) },
  returns: list(int()),
  examples: [
    { input: { head: [1, 2, 3, 4, 5] }, output: [5, 4, 3, 2, 1] },
    { input: { head: [1, 2] }, output: [2, 1] },
    { input: { head: [] }, output: [] },
  ],
  edges: {
    'a single node': { input: { head: [1] }, output: [1] },
    'reversing is not sorting': { input: { head: [2, 3, 1] }, output: [1, 3, 2] },
    'zero is a value': { input: { head: [0, 1, 0, 2] }, output: [2, 0, 1, 0] },
    'equal ends do not mean that the work is done': {
      input: { head: [7, 1, 2, 7] },
      output: [7, 2, 1, 7],
    },
    'signs and digits stay as they are': {
      input: { head: [-5000, 12, 5000] },
      output: [5000, 12, -5000],
    },
  },
  growth: { n: 'the number of nodes', target: 'n', input: (n) => ({ head: range(n) }) },
});
