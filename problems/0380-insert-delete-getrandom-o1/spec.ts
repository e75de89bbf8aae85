import {
  boolean,
  type Call,
  classSpec,
  int,
  INT32_MAX,
  INT32_MIN,
  oneOf,
  type Random,
  range,
  repeated,
} from 'interview-kata/spec';

const CREATE: Call = ['RandomizedSet'];
const DRAW: Call = ['getRandom'];
const insert = (val: number): Call => ['insert', val];
const remove = (val: number): Call => ['remove', val];

/** The calls without any `getRandom` that would find the set empty. */
function withoutEmptyDraws(calls: Call[]): Call[] {
  const values = new Set<number>();
  return calls.filter(([name, val]) => {
    if (name === 'insert') values.add(val);
    if (name === 'remove') values.delete(val);
    return name !== 'getRandom' || values.size > 0;
  });
}

/** Fills the set, then draws before each removal. */
function fillAndDrain(count: number, random: Random): Call[] {
  const values = random.shuffle(range(count));
  return [CREATE, ...range(count).map(insert), ...values.flatMap((val) => [DRAW, remove(val)])];
}

export default classSpec({
  entry: 'RandomizedSet',
  methods: {
    insert: { params: { val: int(INT32_MIN, INT32_MAX) }, returns: boolean() },
    remove: { params: { val: int(INT32_MIN, INT32_MAX) }, returns: boolean() },
    getRandom: { returns: int() },
  },
  maxCalls: 2e5,
  rules: {
    'getRandom is never called on an empty set': (calls) =>
      withoutEmptyDraws(calls).length === calls.length,
  },
  randomised() {
    const values = new Set<number>();
    return {
      odds: { getRandom: () => oneOf(values) },
      updates: { insert: (val) => values.add(val), remove: (val) => values.delete(val) },
    };
  },
  edges: {
    'the first value is found again':
      '["RandomizedSet","insert","insert","remove","remove"] [[],[0],[0],[0],[0]] => [null,true,false,true,false]',
    'the last value is removed and comes back':
      '["RandomizedSet","insert","insert","remove","insert"] [[],[1],[2],[2],[2]] => [null,true,true,true,true]',
    'a value that has moved is removed': {
      input: [CREATE, insert(1), insert(2), insert(3), remove(1), remove(3), DRAW],
      output: [null, true, true, true, true, true, 2],
    },
    'getRandom leaves the value in the set':
      '["RandomizedSet","insert","getRandom","getRandom","remove"] [[],[-1],[],[],[-1]] => [null,true,-1,-1,true]',
    'the least and the greatest value': {
      input: [CREATE, insert(INT32_MIN), insert(INT32_MAX), remove(INT32_MIN), DRAW],
      output: [null, true, true, true, INT32_MAX],
    },
  },
  random(random) {
    const pool = random.distinct(random.int(2, 6), INT32_MIN, INT32_MAX);
    const calls = random.array(3 * random.length(1, 30), () => {
      const val = random.pick(pool);
      return random.pick([insert(val), insert(val), insert(val), remove(val), remove(val), DRAW]);
    });
    // A few draws find a value that should be gone. A long series finds one that never comes.
    const draws = repeated(random.chance(0.1) ? 200 : random.int(0, 4), DRAW);
    return withoutEmptyDraws([CREATE, ...calls, ...draws]);
  },
  large: {
    'three values are equally likely': () => [
      CREATE,
      ...range(3).map(insert),
      ...repeated(1e4, DRAW),
    ],
    'fair after repeated insertions and removals': () => [
      CREATE,
      ...[...range(10), 3, 3, 8].map(insert),
      ...[0, 4, 5].map(remove),
      insert(4),
      ...repeated(5000, DRAW),
    ],
    'each of 150 values is drawn': () => [
      CREATE,
      ...range(150, -75).map(insert),
      ...repeated(1e4, DRAW),
    ],
    'a large set is drawn from evenly': () => [
      CREATE,
      ...range(2000).map(insert),
      ...repeated(15_000, DRAW),
    ],
    'a large set is emptied': (random) => fillAndDrain(5000, random),
    'the most calls': () => [
      CREATE,
      ...range(2e5).map((step) => (step % 20 < 10 ? insert : remove)(step % 10)),
    ],
  },
  growth: {
    n: 'the number of calls',
    target: 'n',
    perCall: 'average',
    input: (n, random) => fillAndDrain(Math.ceil(n / 3), random),
  },
  slowReferences: ['solution1'],
});
