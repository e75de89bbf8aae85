import {
  type Call,
  classSpec,
  int,
  INT32_MAX,
  INT32_MIN,
  ints,
  type Random,
  range,
  repeated,
} from 'interview-kata/spec';

const CREATE: Call = ['MinStack'];
const POP: Call = ['pop'];
const TOP: Call = ['top'];
const MIN: Call = ['getMin'];
const push = (val: number): Call => ['push', val];

function neverUsesAnEmptyStack(calls: Call[]): boolean {
  let size = 0;
  for (const [name] of calls.slice(1)) {
    if (name === 'push') size++;
    else if (size === 0) return false;
    else if (name === 'pop') size--;
  }
  return true;
}

/** Pushes the values in order with pops between, and reads the stack all the way back down. */
function fillAndDrain(values: number[], random: Random): Call[] {
  const calls = [CREATE];
  let size = 0;
  let pushed = 0;
  while (pushed < values.length || size > 0) {
    const grows = pushed < values.length && (size === 0 || random.chance(0.65));
    calls.push(grows ? push(values[pushed++]) : POP);
    size += grows ? 1 : -1;
    if (size > 0) calls.push(...random.pick([[], [MIN], [MIN], [TOP, MIN], [MIN, TOP]]));
  }
  return calls;
}

/** Every pop removes the minimum, and the next one is asked for at once. */
function popEachMinimum(calls: number): Call[] {
  const count = Math.floor(calls / 3);
  return [CREATE, ...range(count, 0, -1).map(push), ...repeated(count, [MIN, POP]).flat()];
}

export default classSpec({
  entry: 'MinStack',
  methods: {
    push: { params: { val: int(INT32_MIN, INT32_MAX) } },
    pop: {},
    top: { returns: int() },
    getMin: { returns: int() },
  },
  maxCalls: 3e4,
  rules: { 'only push is called on an empty stack': neverUsesAnEmptyStack },
  edges: {
    'one of two equal minima is popped':
      '["MinStack","push","push","push","pop","getMin"] [[],[5],[1],[1],[],[]] => [null,null,null,null,null,1]',
    'zero is a real minimum':
      '["MinStack","push","push","getMin"] [[],[0],[3],[]] => [null,null,null,0]',
    'an emptied stack forgets its minimum':
      '["MinStack","push","pop","push","getMin"] [[],[1],[],[7],[]] => [null,null,null,null,7]',
    'popping another value keeps the minimum':
      '["MinStack","push","push","push","pop","getMin"] [[],[4],[2],[9],[],[]] => [null,null,null,null,null,2]',
    'reading changes nothing, and 9 is below 10':
      '["MinStack","push","push","getMin","top","top","getMin"] [[],[9],[10],[],[],[],[]] => [null,null,null,9,10,10,9]',
    'a difference that passes 32 bits': {
      input: [CREATE, push(INT32_MAX), push(INT32_MIN), TOP, MIN, POP, MIN],
      output: [null, null, null, INT32_MIN, INT32_MIN, null, INT32_MAX],
    },
  },
  random(random) {
    const values = random.array(random.length(2, 30), () => random.value(INT32_MIN, INT32_MAX));
    return fillAndDrain(values, random);
  },
  large: {
    'every pop removes the minimum': () => popEachMinimum(2e4),
    'a long mix of calls': (random) =>
      fillAndDrain(ints(5000, INT32_MIN, INT32_MAX, random), random),
    'the minimum is at the bottom of a tall stack': () => [
      CREATE,
      ...range(29_998).map(push),
      TOP,
      MIN,
    ],
  },
  growth: { n: 'the number of calls', target: 'n', perCall: 'worst', input: popEachMinimum },
});
