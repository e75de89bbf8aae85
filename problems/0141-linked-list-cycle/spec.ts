import { boolean, int, ints, list, range, repeated, setup, spec } from 'interview-kata/spec';

export default spec({
  entry: 'hasCycle',
  params: {
    head: list(int(-1e5, 1e5), { length: [0, 1e4], cycleAt: 'pos' }),
    pos: setup(int(-1, 1e4 - 1)),
  },
  rules: { 'pos is -1 or an index of the list': ({ head, pos }) => pos < head.length },
  returns: boolean(),
  edges: {
    'the empty list': 'head = [], pos = -1 => false',
    'a lone node points to itself': 'head = [1], pos = 0 => true',
    'a double step lands on null': 'head = [1,2], pos = -1 => false',
    'equal values are not a cycle': 'head = [1,1,1], pos = -1 => false',
    'the tail points to itself': 'head = [0,0,0], pos = 2 => true',
    'a real value is no mark of a visit': 'head = [0,-1,100000,-100000,1], pos = -1 => false',
  },
  large: {
    'the longest list, all equal, with no cycle': () => ({ head: repeated(1e4, 1), pos: -1 }),
    'the longest lead-in': () => ({ head: range(1e4), pos: 1e4 - 1 }),
    'the longest cycle': (random) => ({ head: ints(1e4, -1e5, 1e5, random), pos: 0 }),
  },
  growth: { n: 'the number of nodes', target: 'n', input: (n) => ({ head: range(n), pos: -1 }) },
  restrictions: { followUpSpace: '1' },
});
