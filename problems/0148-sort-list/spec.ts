import { int, ints, list, range, repeated, spec } from 'interview-kata/spec';

export default spec({
  entry: 'sortList',
  params: { head: list(int(-1e5, 1e5), { length: [0, 5e4] }) },
  returns: list(int()),
  edges: {
    'a single node': 'head = [0] => [0]',
    'two nodes must split into one and one': 'head = [2,1] => [1,2]',
    'repeats are kept': 'head = [2,1,2,1,2] => [1,1,2,2,2]',
    'numbers do not sort as text': 'head = [10,-1,9,-2] => [-2,-1,9,10]',
    'the least node is alone past a power of two': 'head = [2,3,4,5,1] => [1,2,3,4,5]',
    'a bound is no sentinel': { input: { head: [1e5, -1e5, 0, 1e5] }, output: [-1e5, 0, 1e5, 1e5] },
  },
  large: {
    'the longest list, in random order': (random) => ({ head: ints(5e4, -1e5, 1e5, random) }),
    'already sorted': () => ({ head: range(5e4) }),
    'in descending order': () => ({ head: range(5e4, 25_000, -1) }),
    'all but the two ends are equal': () => ({ head: [8, ...repeated(5e4 - 2, 7), 6] }),
  },
  unfairForms: {
    'as a valley': 'The middle value is a fair pivot, and here it is always the least.',
    'as a peak': 'The middle value is a fair pivot, and here it is always the greatest.',
  },
  growth: {
    n: 'the number of nodes',
    target: 'n log n',
    input: (n, random) => ({ head: ints(n, -1e5, 1e5, random) }),
  },
  restrictions: { followUpSpace: '1' },
});
