import {
  boolean,
  type Call,
  classSpec,
  int,
  type LevelOrder,
  range,
  repeated,
  tree,
  treeOf,
  valuesOf,
} from 'interview-kata/spec';

const NEXT: Call = ['next'];
const HAS_NEXT: Call = ['hasNext'];
const create = (root: LevelOrder): Call => ['BSTIterator', root];

function neverPassesTheEnd(calls: Call[]): boolean {
  return calls.filter(([name]) => name === 'next').length <= valuesOf(calls[0][1]).length;
}

/** Reads every value, and asks after each whether another is left. */
function readAll(root: LevelOrder): Call[] {
  return [create(root), ...valuesOf(root).flatMap(() => [NEXT, HAS_NEXT])];
}

export default classSpec({
  entry: 'BSTIterator',
  params: { root: tree(int(0, 1e6), { nodes: [1, 1e5], search: true }) },
  methods: { next: { returns: int() }, hasNext: { returns: boolean() } },
  maxCalls: 1e5,
  rules: { 'next is called only when a value is left': neverPassesTheEnd },
  edges: {
    'zero is a value':
      '["BSTIterator","hasNext","next","hasNext"] [[[0]],[],[],[]] => [null,true,0,false]',
    'asking twice does not move':
      '["BSTIterator","hasNext","hasNext","next"] [[[2,1]],[],[],[]] => [null,true,true,1]',
    'the next value is deep in the right subtree':
      '["BSTIterator","next","next","next","next"] [[[1,null,1000000,10,null,9]],[],[],[],[]] => [null,1,9,10,1000000]',
    'only a right subtree is left':
      '["BSTIterator","next","hasNext"] [[[1,null,2]],[],[]] => [null,1,true]',
  },
  random(random, draw) {
    const [creation] = draw();
    const ask = (): Call[] => repeated(random.int(0, 2), HAS_NEXT);
    return [creation, ...ask(), ...valuesOf(creation[1]).flatMap(() => [NEXT, ...ask()])];
  },
  large: {
    'the most nodes and calls': (random) => [
      create(treeOf(range(1e5), random, 'balanced')),
      ...repeated(1e5, NEXT),
    ],
    'a long path to the left': (random) => readAll(treeOf(range(3000), random, 'left')),
    'a long path to the right': (random) => readAll(treeOf(range(3000), random, 'right')),
  },
  growth: {
    n: 'the number of nodes, all of which are read',
    target: 'n',
    input: (n, random) => readAll(treeOf(range(n), random, 'balanced')),
  },
  restrictions: { followUpSpace: 'log n' },
});
