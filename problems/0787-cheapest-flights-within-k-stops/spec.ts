import { edgeList, int, range, spec, vertex } from 'interview-kata/spec';

/** Every forward flight exists, and each extra stop makes a route cheaper. */
function costlyShortcuts(n: number): number[][] {
  return range(n).flatMap((from) =>
    range(n - from - 1, from + 1).map((to) => [from, to, (to - from) ** 2]),
  );
}

export default spec({
  entry: 'findCheapestPrice',
  params: {
    n: int(2, 100),
    flights: edgeList('n', { directed: true, weight: int(1, 1e4), length: [0, 4950] }),
    src: vertex('n'),
    dst: vertex('n'),
    k: int(0, 99),
  },
  returns: int(),
  rules: {
    'flights.length <= n * (n - 1) / 2': ({ n, flights }) => flights.length <= (n * (n - 1)) / 2,
    'src differs from dst': ({ src, dst }) => src !== dst,
    'k < n': ({ n, k }) => k < n,
  },
  edges: {
    'no flights': 'n = 2, flights = [], src = 0, dst = 1, k = 1 => -1',
    'the only flight goes the wrong way':
      'n = 2, flights = [[1,0,10000]], src = 0, dst = 1, k = 0 => -1',
    'one stop too many': 'n = 3, flights = [[0,1,1],[1,2,1]], src = 0, dst = 2, k = 0 => -1',
    'fewer stops than allowed': 'n = 3, flights = [[2,0,5]], src = 2, dst = 0, k = 2 => 5',
    'the cheapest way to a stop uses too many flights':
      'n = 4, flights = [[0,1,1],[1,2,1],[0,2,5],[2,3,1]], src = 0, dst = 3, k = 1 => 6',
  },
  // Flights between near cities are cheap, so the limit on stops often decides the answer.
  random(random) {
    const n = random.length(3, 9);
    const city = random.shuffle(range(n));
    const flights = costlyShortcuts(n)
      .filter(([from, to]) => random.chance(to - from === 1 ? 0.9 : 0.5))
      .map(([from, to, price]) => {
        const ends = random.chance(0.1) ? [city[to], city[from]] : [city[from], city[to]];
        return [...ends, price * random.int(1, 4)];
      });
    for (const [from, to] of flights.slice(0, 2)) {
      const hasRoom = flights.length < (n * (n - 1)) / 2;
      if (hasRoom && random.chance(0.5)) flights.push([to, from, random.value(1, 1e4)]);
    }
    return {
      n,
      flights: random.shuffle(flights),
      src: city[0],
      dst: city[n - 1],
      k: random.int(0, n - 1),
    };
  },
  large: {
    'each extra stop saves money': () => ({
      n: 100,
      flights: costlyShortcuts(100),
      src: 0,
      dst: 99,
      k: 40,
    }),
    'many routes, and none arrives': () => ({
      n: 100,
      flights: costlyShortcuts(99),
      src: 0,
      dst: 99,
      k: 99,
    }),
    'the most expensive chain': () => ({
      n: 100,
      flights: range(99, 1).map((from) => [from, from - 1, 1e4]),
      src: 99,
      dst: 0,
      k: 98,
    }),
  },
  growth: {
    n: 'n',
    target: 'n^2',
    input: (n) => ({
      n,
      flights: [
        ...range(n - 1).map((from) => [from, from + 1, 1]),
        ...range(n - 2).map((from) => [from, from + 2, 3]),
      ],
      src: 0,
      dst: n - 1,
      k: n - 2,
    }),
    sizes: [16, 1024],
  },
});
