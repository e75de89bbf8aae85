import { edgeList, int, range, spec, vertex } from 'interview-kata/spec';

/** Every forward link exists, and a longer jump costs more than the steps that it skips. */
function costlyShortcuts(n: number): number[][] {
  return range(n, 1).flatMap((from) =>
    range(n - from, from + 1)
      .map((to) => [from, to, Math.min(100, 2 * (to - from) - 1)])
      .reverse(),
  );
}

const allLinks = (n: number): number[][] =>
  range(n, 1).flatMap((from) =>
    range(n, 1)
      .filter((to) => to !== from)
      .map((to) => [from, to]),
  );
const chain = (n: number): number[][] =>
  range(n - 1, n - 1, -1).map((from) => [from, from + 1, 100]);

export default spec({
  entry: 'networkDelayTime',
  params: {
    times: edgeList('n', { first: 1, directed: true, weight: int(0, 100), length: [1, 6000] }),
    n: int(1, 100),
    k: vertex('n', { first: 1 }),
  },
  returns: int(),
  unreachable: { 'n = 1': 'there is at least one link, and it joins two different nodes' },
  edges: {
    'a link that takes no time': 'times = [[1,2,0]], n = 2, k = 1 => 0',
    'a node with no links': 'times = [[1,2,1]], n = 3, k = 1 => -1',
    'two links beat one': 'times = [[1,3,9],[1,2,1],[2,3,1]], n = 3, k = 1 => 2',
    'a cycle that takes no time': 'times = [[1,2,0],[2,1,0],[2,3,100]], n = 3, k = 1 => 100',
    'links are used at the same time': 'times = [[1,2,9],[1,3,10]], n = 3, k = 1 => 10',
  },
  random(random) {
    const n = random.length(2, 10);
    const density = random.pick([0.3, 0.5, 0.8]);
    const links = random.shuffle(allLinks(n)).filter(() => random.chance(density));
    return { times: links.map((link) => [...link, random.value(0, 100)]), n, k: random.int(1, n) };
  },
  large: {
    'the most links': (random) => ({
      times: random
        .shuffle(allLinks(100))
        .slice(0, 6000)
        .map((link) => [...link, random.int(1, 100)]),
      n: 100,
      k: 100,
    }),
    'a chain, listed from its end': () => ({ times: chain(100), n: 100, k: 1 }),
    'every shortcut is slower': () => ({ times: costlyShortcuts(100), n: 100, k: 1 }),
  },
  growth: {
    n: 'n',
    target: 'n log n',
    expected: 'n^2',
    input: (n) => ({
      times: [...chain(n), ...range(n - 2, 3).map((to) => [1, to, 100 - (to % 97)])],
      n,
      k: 1,
    }),
  },
});
