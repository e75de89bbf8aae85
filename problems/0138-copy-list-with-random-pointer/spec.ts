import {
  deepCopy,
  int,
  type RandomEntry,
  randomList,
  range,
  spec,
  unchanged,
} from 'interview-kata/spec';

const copied = (
  head: RandomEntry[],
): { input: { head: RandomEntry[] }; output: RandomEntry[] } => ({ input: { head }, output: head });

export default spec({
  entry: 'copyRandomList',
  params: { head: randomList(int(-1e4, 1e4), { length: [0, 1000] }) },
  returns: randomList(int()),
  demands: [deepCopy(), unchanged('head')],
  edges: {
    'the empty list': copied([]),
    'a lone node must be copied too': copied([[1, null]]),
    'a node points to itself': copied([[0, 0]]),
    'two random pointers form a loop': copied([
      [1, 1],
      [2, 0],
    ]),
    'equal values are different targets': copied([
      [5, 1],
      [5, 2],
      [5, 0],
    ]),
    'every pointer leads to the head, at index 0': copied([
      [1e4, 0],
      [0, 0],
      [-1e4, 0],
    ]),
  },
  large: {
    'pointers lead anywhere': (random) => ({
      head: random.array(1000, (): RandomEntry => [random.int(-1e4, 1e4), random.int(0, 999)]),
    }),
    'equal values, each pointing to the next': () => ({
      head: range(1000).map((index): RandomEntry => [7, (index + 1) % 1000]),
    }),
  },
  growth: {
    n: 'the number of nodes',
    target: 'n',
    input: (n) => ({ head: range(n).map((index): RandomEntry => [index, n - 1 - index]) }),
  },
});
