import { boolean, type Call, classSpec, int, range, repeated } from 'interview-kata/spec';

const CREATE: Call = ['MyQueue'];
const POP: Call = ['pop'];
const EMPTY: Call = ['empty'];
const push = (x: number): Call => ['push', x];

function neverReadsAnEmptyQueue(calls: Call[]): boolean {
  let size = 0;
  for (const [name] of calls) {
    if (size === 0 && (name === 'pop' || name === 'peek')) return false;
    if (name === 'push') size++;
    if (name === 'pop') size--;
  }
  return true;
}

function fillAndDrain(calls: number): Call[] {
  const count = Math.floor(calls / 2);
  return [CREATE, ...range(count).map((i) => push((i % 9) + 1)), ...repeated(count, POP)];
}

export default classSpec({
  entry: 'MyQueue',
  methods: {
    push: { params: { x: int(1, 9) } },
    pop: { returns: int() },
    peek: { returns: int() },
    empty: { returns: boolean() },
  },
  maxCalls: 100,
  rules: { 'pop and peek are never called on an empty queue': neverReadsAnEmptyQueue },
  edges: {
    'a new queue is empty': { input: [CREATE, EMPTY], output: [null, true] },
    'a value that was never read still counts':
      '["MyQueue","push","empty"] [[],[9],[]] => [null,null,false]',
    'a push between two pops':
      '["MyQueue","push","push","pop","push","pop","pop"] [[],[1],[2],[],[3],[],[]] => [null,null,null,1,null,2,3]',
    'filled again after it was emptied':
      '["MyQueue","push","pop","empty","push","peek"] [[],[1],[],[],[2],[]] => [null,null,1,true,null,2]',
  },
  large: { 'fill it and drain it': () => fillAndDrain(100) },
  growth: { n: 'the number of calls', target: 'n', input: fillAndDrain },
  restrictions: {
    forbids: {
      'only stack operations': [
        '.shift',
        '.unshift',
        '.splice',
        '.slice',
        '.reverse',
        '.toReversed',
        '[0]',
      ],
    },
  },
});
