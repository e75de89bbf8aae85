import { type Call, classSpec, int, type Random, range } from 'interview-kata/spec';

const cache = (capacity: number): Call => ['LRUCache', capacity];
const get = (key: number): Call => ['get', key];
const put = (key: number, value: number): Call => ['put', key, value];

/** Fills the cache, then makes `count` calls on keys of which about a fifth do not fit. */
function busyCache(capacity: number, count: number, random: Random): Call[] {
  const anyKey = (): number => random.int(0, Math.ceil(capacity * 1.25));
  return [
    cache(capacity),
    ...range(capacity).map((key) => put(key, key)),
    ...random.array(count, () =>
      random.chance(0.5) ? get(anyKey()) : put(anyKey(), random.int(0, 1e5)),
    ),
  ];
}

export default classSpec({
  entry: 'LRUCache',
  params: { capacity: int(1, 3000) },
  methods: {
    get: { params: { key: int(0, 1e4) }, returns: int() },
    put: { params: { key: int(0, 1e4), value: int(0, 1e5) } },
  },
  maxCalls: 2e5,
  edges: {
    'an empty cache has nothing': { input: [cache(1), get(0)], output: [null, -1] },
    'zero is a value': { input: [cache(1), put(1, 0), get(1)], output: [null, null, 0] },
    'key zero is evicted like any other':
      '["LRUCache","put","put","get","get"] [[1],[0,5],[10000,100000],[0],[10000]] => [null,null,null,-1,100000]',
    'an update is a use': {
      input: [cache(2), put(1, 1), put(2, 2), put(1, 7), put(3, 3), get(1), get(2)],
      output: [null, null, null, null, null, 7, -1],
    },
    'an update evicts nothing from a full cache':
      '["LRUCache","put","put","put","get","get"] [[2],[1,1],[2,2],[2,7],[1],[2]] => [null,null,null,null,1,7]',
    'a miss takes no room':
      '["LRUCache","put","get","put","get"] [[2],[1,1],[5],[2,2],[1]] => [null,null,-1,null,1]',
    'the latest use counts, not the number of uses': {
      input: [cache(2), put(1, 1), get(1), get(1), put(2, 2), put(3, 3), get(1), get(2)],
      output: [null, null, 1, 1, null, null, -1, 2],
    },
    'the oldest key is not the least one':
      '["LRUCache","put","put","put","get","get"] [[2],[10,1],[9,2],[3,3],[10],[9]] => [null,null,null,null,-1,2]',
  },
  random(random) {
    const capacity = random.length(1, random.pick([2, 4, 12]));
    // Barely more keys than fit, so that hits, updates and evictions are all common.
    const keys = random.distinct(capacity + random.int(1, 3), 0, 1e4);
    const calls = random.array(capacity * 2 + random.length(1, 40) * 2, () =>
      random.chance(0.4) ? get(random.pick(keys)) : put(random.pick(keys), random.value(0, 1e5)),
    );
    return [cache(capacity), ...calls, ...keys.map(get)];
  },
  large: {
    'the most calls': (random) => busyCache(500, 2e5 - 500, random),
    'the greatest capacity': (random) => busyCache(3000, 2e4, random),
  },
  growth: {
    n: 'the number of calls',
    target: 'n',
    perCall: 'average',
    input: (n, random) => busyCache(n - Math.floor(n / 4), Math.floor(n / 4), random),
  },
});
