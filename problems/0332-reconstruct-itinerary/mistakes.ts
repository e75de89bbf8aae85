import { mistakes } from 'interview-kata/spec';

function recordsOnArrival(tickets: string[][]): string[] {
  const destinations = new Map<string, string[]>();
  for (const [from, to] of tickets) {
    if (!destinations.has(from)) destinations.set(from, []);
    destinations.get(from)!.push(to);
  }
  for (const list of destinations.values()) list.sort().reverse();

  const trip: string[] = [];
  function visit(airport: string): void {
    const unused = destinations.get(airport) ?? [];
    trip.push(airport);
    while (unused.length > 0) visit(unused.pop()!);
  }

  visit('JFK');
  return trip;
}

function mergesEqualTickets(tickets: string[][]): string[] {
  const destinations = new Map<string, string[]>();
  for (const [from, to] of tickets) {
    if (!destinations.has(from)) destinations.set(from, []);
    if (!destinations.get(from)!.includes(to)) destinations.get(from)!.push(to);
  }
  for (const list of destinations.values()) list.sort().reverse();

  const trip: string[] = [];
  function visit(airport: string): void {
    const unused = destinations.get(airport) ?? [];
    while (unused.length > 0) visit(unused.pop()!);
    trip.push(airport);
  }

  visit('JFK');
  return trip.reverse();
}

function prefersTheLastAirport(tickets: string[][]): string[] {
  const destinations = new Map<string, string[]>();
  for (const [from, to] of tickets) {
    if (!destinations.has(from)) destinations.set(from, []);
    destinations.get(from)!.push(to);
  }
  for (const list of destinations.values()) list.sort();

  const trip: string[] = [];
  function visit(airport: string): void {
    const unused = destinations.get(airport) ?? [];
    while (unused.length > 0) visit(unused.pop()!);
    trip.push(airport);
  }

  visit('JFK');
  return trip.reverse();
}

export default mistakes([
  {
    flaw: 'always flies to the first airport in the alphabet, even when that is a dead end',
    verdict: 'wrong-answer',
    solution: recordsOnArrival,
  },
  {
    flaw: 'keeps only one copy of a repeated ticket',
    verdict: 'wrong-answer',
    solution: mergesEqualTickets,
  },
  {
    flaw: 'returns the last trip in dictionary order instead of the first',
    verdict: 'wrong-answer',
    solution: prefersTheLastAirport,
  },
]);
