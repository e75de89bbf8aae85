import { mistakes } from 'interview-kata/spec';

function keepsTheFirstRoute(times: number[][], n: number, k: number): number {
  const arrival = new Map([[k, 0]]);
  for (const [node, now] of arrival) {
    for (const [from, to, time] of times) {
      if (from === node && !arrival.has(to)) arrival.set(to, now + time);
    }
  }
  return arrival.size === n ? Math.max(...arrival.values()) : -1;
}

function goesBothWays(times: number[][], n: number, k: number): number {
  const arrival = new Array<number>(n + 1).fill(Infinity);
  arrival[k] = 0;
  for (let round = 1; round < n; round++) {
    for (const [from, to, time] of times) {
      arrival[to] = Math.min(arrival[to], arrival[from] + time);
      arrival[from] = Math.min(arrival[from], arrival[to] + time);
    }
  }
  const latest = Math.max(...arrival.slice(1));
  return latest === Infinity ? -1 : latest;
}

function dropsInstantLinks(times: number[][], n: number, k: number): number {
  const arrival = new Array<number>(n + 1).fill(Infinity);
  arrival[k] = 0;
  for (let round = 1; round < n; round++) {
    for (const [from, to, time] of times) {
      if (time) arrival[to] = Math.min(arrival[to], arrival[from] + time);
    }
  }
  const latest = Math.max(...arrival.slice(1));
  return latest === Infinity ? -1 : latest;
}

function ignoresUnreachedNodes(times: number[][], n: number, k: number): number {
  const arrival = new Array<number>(n + 1).fill(Infinity);
  arrival[k] = 0;
  for (let round = 1; round < n; round++) {
    for (const [from, to, time] of times) {
      arrival[to] = Math.min(arrival[to], arrival[from] + time);
    }
  }
  return Math.max(...arrival.filter(Number.isFinite));
}

export default mistakes([
  {
    flaw: 'keeps the first route that it finds to a node, although a later one may be faster',
    verdict: 'wrong-answer',
    solution: keepsTheFirstRoute,
  },
  {
    flaw: 'lets the signal travel backwards along a link',
    verdict: 'wrong-answer',
    solution: goesBothWays,
  },
  {
    flaw: 'treats a link whose time is 0 as missing',
    verdict: 'wrong-answer',
    solution: dropsInstantLinks,
  },
  {
    flaw: 'ignores the nodes that the signal never reaches, instead of returning -1',
    verdict: 'wrong-answer',
    solution: ignoresUnreachedNodes,
  },
]);
