import {
  deepCopy,
  int,
  type RandomEntry,
  randomList,
  range,
  spec,
  unchanged,
} from 'interview-kata/spec';

export default spec({
  entry: 'copyRandomList',
  params: { head: randomList(int(-1e4, 1e4), { length: [0, 1000] }) },
  returns: randomList(int()),
  demands: [deepCopy(), unchanged('head')],
  edges: {
    'the empty list': 'head = [] => []',
    'a lone node must be copied too': 'head = [[1,null]] => [[1,null]]',
    'a node points to itself': 'head = [[0,0]] => [[0,0]]',
    'two random pointers form a loop': 'head = [[1,1],[2,0]] => [[1,1],[2,0]]',
    'equal values are different targets': 'head = [[5,1],[5,2],[5,0]] => [[5,1],[5,2],[5,0]]',
    'every pointer leads to the head, at index 0':
      'head = [[10000,0],[0,0],[-10000,0]] => [[10000,0],[0,0],[-10000,0]]',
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
