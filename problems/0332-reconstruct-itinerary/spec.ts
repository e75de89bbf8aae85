import { array, nthWord, type Random, range, spec, string, UPPERCASE } from 'interview-kata/spec';

const ticketsOf = (trip: string[]): string[][] => trip.slice(1).map((to, i) => [trip[i], to]);
const codeOf = (index: number): string => nthWord(index, 3, UPPERCASE);

/** Euler's condition: JFK reaches every ticket, and only one airport is entered more than left. */
function hasTrip(tickets: string[][]): boolean {
  const targets = new Map<string, string[]>(tickets.flat().map((airport) => [airport, []]));
  const arrivals = new Map([['JFK', 1]]);
  for (const [from, to] of tickets) {
    targets.get(from)!.push(to);
    arrivals.set(to, (arrivals.get(to) ?? 0) + 1);
  }
  const reached = new Set(['JFK']);
  for (const airport of reached) for (const to of targets.get(airport) ?? []) reached.add(to);
  return [...targets].every(
    ([airport, out]) => reached.has(airport) && out.length <= arrivals.get(airport)!,
  );
}

function randomTrip(flights: number, airports: string[], random: Random): string[][] {
  const trip = ['JFK'];
  while (trip.length <= flights)
    trip.push(random.pick(airports.filter((it) => it !== trip.at(-1))));
  return random.shuffle(ticketsOf(trip));
}

/**
 * Airports that a home-made numeric key may confuse: the same letters in another order, and codes
 * that are equal in a base that is too small, as ABA and AAK are in base 10.
 */
function similarAirports(random: Random): string[] {
  const letter = random.pick(UPPERCASE);
  const carry = UPPERCASE[random.pick([2, 10, 16, 24, 25, 25])];
  const pairs = ['BA', 'AB', `A${carry}`, `${carry}A`];
  const isPrefix = random.chance(0.5);
  return pairs.map((pair) => (isPrefix ? letter + pair : pair + letter));
}

/** Flies from the hub to each of `count` other airports and back. */
const roundTrips = (hub: string, count: number): string[] =>
  range(count).flatMap((i) => [codeOf(1 + (i % 6000)), hub]);

export default spec({
  entry: 'findItinerary',
  params: {
    tickets: array(array(string({ length: [3, 3], alphabet: UPPERCASE }), { length: [2, 2] }), {
      length: [1, 300],
    }),
  },
  returns: array(string()),
  rules: {
    'the two airports of a ticket differ': ({ tickets }) =>
      tickets.every(([from, to]) => from !== to),
    'some trip from JFK uses every ticket': ({ tickets }) => hasTrip(tickets),
  },
  slowReferences: ['solution1'],
  edges: {
    'one ticket': 'tickets = [["JFK","AAA"]] => ["JFK","AAA"]',
    'the first airport in the alphabet is a dead end':
      'tickets = [["JFK","NRT"],["NRT","JFK"],["JFK","KUL"]] => ["JFK","NRT","JFK","KUL"]',
    'the same ticket twice':
      'tickets = [["JFK","AAA"],["AAA","JFK"],["JFK","AAA"]] => ["JFK","AAA","JFK","AAA"]',
    'the last letter decides':
      'tickets = [["JFK","AAC"],["AAC","JFK"],["JFK","AAB"],["AAB","JFK"]] => ["JFK","AAB","JFK","AAC","JFK"]',
  },
  random(random) {
    const others = random.chance(0.3)
      ? similarAirports(random)
      : random.shuffle(['AAA', 'AAB', 'ATL', 'LHR', 'SFO', 'ZRH']).slice(0, random.int(2, 5));
    return { tickets: randomTrip(random.length(2, 12), ['JFK', ...others], random) };
  },
  large: {
    'one long chain': () => ({ tickets: ticketsOf(['JFK', ...range(300).map(codeOf)]) }),
    'many flights between few airports': (random) => ({
      tickets: randomTrip(300, ['JFK', ...range(9).map(codeOf)], random),
    }),
    'a wrong first choice leads to many round trips': () => ({
      tickets: ticketsOf(['JFK', 'ZZZ', 'JFK', 'AAA', ...roundTrips('AAA', 100)]),
    }),
  },
  growth: {
    n: 'tickets.length',
    target: 'n log n',
    input: (n, random) => ({
      tickets: random.shuffle(ticketsOf(['JFK', ...roundTrips('JFK', Math.ceil(n / 2))])),
    }),
    sizes: [16, 8192],
  },
});
