import {
  int,
  ints,
  list,
  listNodeOf,
  range,
  repeated,
  setup,
  spec,
  unchanged,
} from 'interview-kata/spec';

export default spec({
  entry: 'detectCycle',
  params: {
    head: list(int(-1e5, 1e5), { length: [0, 1e4], cycleAt: 'pos' }),
    pos: setup(int(-1, 1e4 - 1)),
  },
  rules: { 'pos is -1 or an index of the list': ({ head, pos }) => pos < head.length },
  returns: listNodeOf('head'),
  demands: [unchanged('head')],
  edges: {
    'the empty list': 'head = [], pos = -1 => null',
    'a lone node points to itself': 'head = [1], pos = 0 => 0',
    'a double step lands on null': 'head = [1,2], pos = -1 => null',
    'equal values are not a cycle': 'head = [1,1,1], pos = -1 => null',
    "the entry's value also comes earlier": 'head = [7,0,7,3], pos = 2 => 2',
    'the lead-in is longer than the cycle': 'head = [1,2,3,4,5,6,7], pos = 5 => 5',
    'the tail points to itself': { input: { head: [1e5, -1e5, 0], pos: 2 }, output: 2 },
  },
  large: {
    'the longest list, all equal, with no cycle': () => ({ head: repeated(1e4, 1), pos: -1 }),
    'the longest lead-in': () => ({ head: range(1e4), pos: 1e4 - 1 }),
    'a cycle that starts near the head': (random) => ({
      head: ints(1e4, -1e5, 1e5, random),
      pos: 1,
    }),
  },
  growth: {
    n: 'the number of nodes',
    target: 'n',
    input: (n) => ({ head: range(n), pos: Math.floor(n / 2) }),
  },
  restrictions: { followUpSpace: '1' },
});
