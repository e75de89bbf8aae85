import {
  type Call,
  classSpec,
  DIGITS,
  int,
  LOWERCASE,
  type Random,
  range,
  string,
} from 'interview-kata/spec';

const CREATE: Call = ['TimeMap'];
const set = (key: string, value: string, timestamp: number): Call => ['set', key, value, timestamp];
const get = (key: string, timestamp: number): Call => ['get', key, timestamp];

const text = string({ length: [1, 100], alphabet: LOWERCASE + DIGITS });
const time = int(1, 1e7);
const LONGEST = 'z9'.repeat(50);

function setsMoveForward(calls: Call[]): boolean {
  const times = calls.filter(([name]) => name === 'set').map((call) => call[3]);
  return times.every((it, i) => i === 0 || times[i - 1] < it);
}

/** One key gets many values, and is then read at random times. */
function longHistory(sets: number, gets: number, random: Random): Call[] {
  return [
    CREATE,
    ...range(sets).map((i) => set('a', i.toString(36), 2 * i + 2)),
    ...random.array(gets, () => get('a', random.int(1, 2 * sets + 1))),
  ];
}

/**
 * Each read is near one end of the history, which is the worst case for a scan from the other end.
 * Short values and times keep the input small.
 */
function readsAtBothEnds(sets: number, gets: number, random: Random): Call[] {
  const nearAnEnd = (): number =>
    random.chance(0.45) ? random.int(1, 9) : sets - random.int(0, 999);
  return [
    CREATE,
    ...range(sets, 1).map((it) => set('a', random.pick(LOWERCASE), it)),
    ...random.array(gets, () => get('a', nearAnEnd())),
  ];
}

export default classSpec({
  entry: 'TimeMap',
  methods: {
    set: { params: { key: text, value: text, timestamp: time } },
    get: { params: { key: text, timestamp: time }, returns: string() },
  },
  maxCalls: 2e5,
  rules: { 'the timestamps of set strictly increase': setsMoveForward },
  slowReferences: ['solution1'],
  edges: {
    'a key that was never set': { input: [CREATE, get('a', 1)], output: [null, ''] },
    'before the first value': '["TimeMap","set","get"] [[],["a","x",5],["a",4]] => [null,null,""]',
    'an older value, although a newer one is nearer':
      '["TimeMap","set","set","get"] [[],["a","x",2],["a","y",10],["a",9]] => [null,null,null,"x"]',
    'a key named constructor':
      '["TimeMap","get","set","get"] [[],["constructor",1],["constructor","0",1],["constructor",1]] => [null,"",null,"0"]',
    'a key and a time that join to the same text':
      '["TimeMap","set","get"] [[],["a1","x",1],["a",11]] => [null,null,""]',
    'the longest text at the last time': {
      input: [CREATE, set(LONGEST, LONGEST, 1e7), get(LONGEST, 1e7)],
      output: [null, null, LONGEST],
    },
  },
  random(random) {
    const keys = ['a', 'b', 'a1'].slice(0, random.int(1, 3));
    let now = 0;
    const calls = random.array(random.length(3, 60), () => {
      if (random.chance(0.5)) return get(random.pick(keys), random.int(1, now + 2));
      now += random.int(1, 4);
      return set(random.pick(keys), random.string(2, LOWERCASE), now);
    });
    return [CREATE, ...calls];
  },
  large: {
    'many reads of a long history': (random) => readsAtBothEnds(4e4, 16e4, random),
    'reads all over a shorter history': (random) => longHistory(1000, 1000, random),
    'reads long after the only value': () => [
      CREATE,
      set('a', 'x', 1),
      ...range(2000, 1e7, -1).map((it) => get('a', it)),
    ],
  },
  growth: {
    n: 'the number of calls',
    target: 'n log n',
    input: (n, random) => longHistory(Math.ceil(n / 2), Math.floor(n / 2), random),
  },
});
