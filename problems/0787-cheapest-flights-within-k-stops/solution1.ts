/**
 * Recursion with memoisation on the city and the number of flights that may still be taken.
 *
 * Time O((k + 1) · (n + m)), space O((k + 1) · n + m), where m is the number of flights.
 */
export function findCheapestPrice(
  n: number,
  flights: number[][],
  src: number,
  dst: number,
  k: number,
): number {
  const departures = Array.from({ length: n }, (): number[][] => []);
  for (const [from, to, price] of flights) departures[from].push([to, price]);
  const memo = Array.from({ length: n }, () => new Array<number>(k + 2).fill(-1));

  function cheapestFrom(city: number, flightsLeft: number): number {
    if (city === dst) return 0;
    if (flightsLeft === 0) return Infinity;
    if (memo[city][flightsLeft] !== -1) return memo[city][flightsLeft];
    let best = Infinity;
    for (const [to, price] of departures[city]) {
      best = Math.min(best, price + cheapestFrom(to, flightsLeft - 1));
    }
    memo[city][flightsLeft] = best;
    return best;
  }

  const cheapest = cheapestFrom(src, k + 1);
  return cheapest === Infinity ? -1 : cheapest;
}
