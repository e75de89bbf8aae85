/**
 * Hierholzer's algorithm: a DFS that uses up tickets, and records an airport once it has none left.
 * That gives the trip backwards.
 *
 * Time O(n log n), space O(n).
 */
export function findItinerary(tickets: string[][]): string[] {
  const destinations = new Map<string, string[]>();
  for (const [from, to] of tickets) {
    if (!destinations.has(from)) destinations.set(from, []);
    destinations.get(from)!.push(to);
  }
  // In reverse order, so that pop gives the first in the alphabet.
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
