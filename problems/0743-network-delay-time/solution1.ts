/**
 * Bellman-Ford: try to improve the arrival times along every link, n - 1 times over.
 *
 * Time O(n · m), space O(n), where m is the number of links.
 */
export function networkDelayTime(times: number[][], n: number, k: number): number {
  const arrival = new Array<number>(n + 1).fill(Infinity);
  arrival[k] = 0;
  for (let round = 1; round < n; round++) {
    for (const [from, to, time] of times) {
      arrival[to] = Math.min(arrival[to], arrival[from] + time);
    }
  }
  const latest = Math.max(...arrival.slice(1));
  return latest === Infinity ? -1 : latest;
}
