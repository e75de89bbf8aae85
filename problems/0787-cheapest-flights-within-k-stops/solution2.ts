/**
 * Bellman-Ford, stopped after k + 1 rounds. Each round allows one more flight.
 *
 * Time O((k + 1) · (n + m)), space O(n), where m is the number of flights.
 */
export function findCheapestPrice(
  n: number,
  flights: number[][],
  src: number,
  dst: number,
  k: number,
): number {
  let cost = new Array<number>(n).fill(Infinity);
  cost[src] = 0;
  for (let stops = 0; stops <= k; stops++) {
    // Write to a copy, or one round could chain several flights.
    const next = [...cost];
    for (const [from, to, price] of flights) {
      next[to] = Math.min(next[to], cost[from] + price);
    }
    cost = next;
  }
  return cost[dst] === Infinity ? -1 : cost[dst];
}
