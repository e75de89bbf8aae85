import {
  int,
  list,
  listNodeOf,
  passedAs,
  range,
  repeated,
  setup,
  spec,
  unchanged,
  withoutRuns,
} from 'interview-kata/spec';

interface Lists {
  intersectVal: number;
  listA: number[];
  listB: number[];
  skipA: number;
  skipB: number;
}

/** Two lists, from the values that each has to itself and the values of their shared nodes. */
function joined(onlyA: number[], onlyB: number[], shared: number[]): Lists {
  return {
    intersectVal: shared[0] ?? 0,
    listA: [...onlyA, ...shared],
    listB: [...onlyB, ...shared],
    skipA: onlyA.length,
    skipB: onlyB.length,
  };
}

export default spec({
  entry: 'getIntersectionNode',
  params: {
    intersectVal: setup(int(0, 1e5)),
    listA: passedAs('headA', list(int(1, 1e5), { length: [1, 3e4] })),
    listB: passedAs(
      'headB',
      list(int(1, 1e5), {
        length: [1, 3e4],
        joins: { list: 'listA', at: 'skipA', after: 'skipB' },
      }),
    ),
    skipA: setup(int(0, 3e4)),
    skipB: setup(int(0, 3e4)),
  },
  rules: {
    'skipA <= listA.length': ({ listA, skipA }) => skipA <= listA.length,
    'skipB <= listB.length': ({ listB, skipB }) => skipB <= listB.length,
    'if intersectVal is 0, skipA is listA.length and skipB is listB.length': (lists) =>
      lists.intersectVal !== 0 ||
      (lists.skipA === lists.listA.length && lists.skipB === lists.listB.length),
    'the lists have the same values after skipA and skipB nodes': ({
      listA,
      listB,
      skipA,
      skipB,
    }) => listA.slice(skipA).join() === listB.slice(skipB).join(),
    'intersectVal is 0 or listA[skipA]': ({ intersectVal, listA, skipA }) =>
      intersectVal === 0 || intersectVal === listA[skipA],
  },
  returns: listNodeOf('listA'),
  demands: [unchanged('listA', 'listB')],
  edges: {
    'both heads are the same node': { input: joined([], [], [1]), output: 0 },
    'equal lists share no node': { input: joined([1, 2], [1, 2], []), output: null },
    'listA is the end of listB': { input: joined([], [1, 2], [3, 4]), output: 0 },
    'listB is the end of listA': { input: joined([1, 2], [], [3, 4]), output: 2 },
    'only the tail is shared': { input: joined([1], [2], [1e5]), output: 1 },
    'every value is the same': { input: joined([7, 7], [7], [7, 7]), output: 2 },
  },
  random(random) {
    const values = (): number[] => random.array(random.length(0, 20), () => random.value(1, 1e5));
    const onlyA = values();
    return joined(
      onlyA,
      random.chance(0.15) ? onlyA : values(),
      random.chance(0.2) ? [] : values(),
    );
  },
  *shrink({ listA, listB, skipA, skipB }) {
    const [onlyA, onlyB, shared] = [
      listA.slice(0, skipA),
      listB.slice(0, skipB),
      listA.slice(skipA),
    ];
    for (const fewer of withoutRuns(shared)) yield joined(onlyA, onlyB, fewer);
    for (const fewer of withoutRuns(onlyA)) yield joined(fewer, onlyB, shared);
    for (const fewer of withoutRuns(onlyB)) yield joined(onlyA, fewer, shared);
  },
  large: {
    'the longest listA, with nothing shared': () => joined(range(3e4, 1), range(1000, 1), []),
    'the longest listB, with nothing shared': () => joined(repeated(1000, 1), repeated(3e4, 1), []),
    'a long way to a shared tail': () => joined(range(29_999, 1), range(99, 1), [1e5]),
    'a long shared part': () => joined(range(1000, 1), range(999, 2), range(29_000, 5000)),
  },
  growth: {
    n: 'the length of each list',
    target: 'n',
    input: (n) => joined(range(n - 1, 1), range(n - 1, 1), [1]),
  },
  restrictions: { followUpSpace: '1' },
});
