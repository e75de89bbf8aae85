/**
 * Backtracking: try the tickets in alphabetical order, and undo a choice that leads to a dead end.
 *
 * Time O(n · n!) at worst, space O(n).
 */
export function findItinerary(tickets: string[][]): string[] {
  const ordered = tickets.toSorted((a, b) => a[1].localeCompare(b[1], 'en'));
  const used = new Array<boolean>(ordered.length).fill(false);
  const trip = ['JFK'];

  function complete(): boolean {
    if (trip.length === ordered.length + 1) return true;
    for (const [index, [from, to]] of ordered.entries()) {
      if (used[index] || from !== trip.at(-1)) continue;
      used[index] = true;
      trip.push(to);
      if (complete()) return true;
      trip.pop();
      used[index] = false;
    }
    return false;
  }

  complete();
  return trip;
}
