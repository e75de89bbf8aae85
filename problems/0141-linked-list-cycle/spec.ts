import {
  boolean,
  int,
  ints,
  list,
  range,
  repeated,
  setup,
  spec,
  withCycle,
  withShorterLeadIn,
} from 'interview-kata/spec';

export default spec({
  entry: 'hasCycle',
  params: {
    head: list(int(-1e5, 1e5), { length: [0, 1e4], cycleAt: 'pos' }),
    pos: setup(int(-1, 1e4 - 1)),
  },
  rules: { 'pos is -1 or an index of the list': ({ head, pos }) => pos < head.length },
  returns: boolean(),
  examples: [
    { input: { head: [3, 2, 0, -4], pos: 1 }, output: true },
    { input: { head: [1, 2], pos: 0 }, output: true },
    { input: { head: [1], pos: -1 }, output: false },
  ],
  edges: {
    'the empty list': { input: { head: [], pos: -1 }, output: false },
    'a lone node points to itself': { input: { head: [1], pos: 0 }, output: true },
    'a double step lands on null': { input: { head: [1, 2], pos: -1 }, output: false },
    'equal values are not a cycle': { input: { head: [1, 1, 1], pos: -1 }, output: false },
    'the tail points to itself': { input: { head: [0, 0, 0], pos: 2 }, output: true },
    'a real value is no mark of a visit': {
      input: { head: [0, -1, 1e5, -1e5, 1], pos: -1 },
      output: false,
    },
  },
  random: (random, draw) => withCycle(draw().head, random),
  shrink: withShorterLeadIn,
  large: {
    'the longest list, all equal, with no cycle': () => ({ head: repeated(1e4, 1), pos: -1 }),
    'the longest lead-in': () => ({ head: range(1e4), pos: 1e4 - 1 }),
    'the longest cycle': (random) => ({ head: ints(1e4, -1e5, 1e5, random), pos: 0 }),
  },
  growth: { n: 'the number of nodes', target: 'n', input: (n) => ({ head: range(n), pos: -1 }) },
  restrictions: { followUpSpace: '1' },
});
