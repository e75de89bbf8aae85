import { mistakes } from 'interview-kata/spec';

function chainsWithinARound(
  n: number,
  flights: number[][],
  src: number,
  dst: number,
  k: number,
): number {
  let cost = new Array<number>(n).fill(Infinity);
  cost[src] = 0;
  for (let stops = 0; stops <= k; stops++) {
    const next = [...cost];
    for (const [from, to, price] of flights) {
      next[to] = Math.min(next[to], next[from] + price);
    }
    cost = next;
  }
  return cost[dst] === Infinity ? -1 : cost[dst];
}

function countsFlightsAsStops(
  n: number,
  flights: number[][],
  src: number,
  dst: number,
  k: number,
): number {
  let cost = new Array<number>(n).fill(Infinity);
  cost[src] = 0;
  for (let stops = 0; stops < k; stops++) {
    const next = [...cost];
    for (const [from, to, price] of flights) {
      next[to] = Math.min(next[to], cost[from] + price);
    }
    cost = next;
  }
  return cost[dst] === Infinity ? -1 : cost[dst];
}

function settlesEachCityOnce(
  n: number,
  flights: number[][],
  src: number,
  dst: number,
  k: number,
): number {
  const queue = [{ city: src, cost: 0, taken: 0 }];
  const settled = new Set<number>();
  while (queue.length > 0) {
    const { city, cost, taken } = queue.sort((a, b) => b.cost - a.cost).pop()!;
    if (city === dst) return cost;
    if (settled.has(city)) continue;
    settled.add(city);
    for (const [from, to, price] of flights) {
      if (from === city && taken <= k)
        queue.push({ city: to, cost: cost + price, taken: taken + 1 });
    }
  }
  return -1;
}

export default mistakes([
  {
    flaw: 'lets a route make more than k stops',
    verdict: 'wrong-answer',
    solution: chainsWithinARound,
  },
  {
    flaw: 'allows only k flights, although k stops allow k + 1',
    verdict: 'wrong-answer',
    solution: countsFlightsAsStops,
  },
  {
    flaw: 'keeps only the cheapest way to each city, although a more expensive one may make fewer stops',
    verdict: 'wrong-answer',
    solution: settlesEachCityOnce,
  },
]);
