import { int, list, range, repeated, spec } from 'interview-kata/spec';

export default spec({
  entry: 'deleteDuplicates',
  params: { head: list(int(-100, 100), { length: [0, 300], sorted: true }) },
  returns: list(int()),
  edges: {
    'an empty list': 'head = [] => []',
    'a lone zero': 'head = [0] => [0]',
    'nothing is left': 'head = [1,1,2,2] => []',
    'the repeats are at the end': 'head = [1,2,2] => [1]',
    'three copies': 'head = [-100,0,0,0,100] => [-100,100]',
    '-1 is a value like any other': 'head = [-1,0,0] => [-1]',
  },
  large: {
    'one long run': () => ({ head: repeated(300, 7) }),
    // A count that is kept in one byte reads as 0 or 1 here.
    'a run of 256': () => ({ head: [-1, ...repeated(256, 0), 1] }),
    'a run of 257': () => ({ head: [-1, ...repeated(257, 0), 1] }),
    'every other value repeats': () => ({
      head: range(200, -100).flatMap((value) => repeated(value % 2 === 0 ? 1 : 2, value)),
    }),
  },
  growth: {
    n: 'the number of nodes',
    target: 'n',
    input: (n) => ({ head: range(n).map((index) => Math.floor((2 * index) / 3)) }),
  },
});
