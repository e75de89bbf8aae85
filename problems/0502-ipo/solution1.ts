/**
 * In each round, scan for the most profitable project that can be started.
 *
 * Time O(k · n), space O(n).
 */
export function findMaximizedCapital(
  k: number,
  w: number,
  profits: number[],
  capital: number[],
): number {
  const done = new Array<boolean>(profits.length).fill(false);
  let money = w;
  for (let round = 0; round < k; round++) {
    let best = -1;
    for (let i = 0; i < profits.length; i++) {
      if (done[i] || capital[i] > money) continue;
      if (best === -1 || profits[i] > profits[best]) best = i;
    }
    if (best === -1) break;
    done[best] = true;
    money += profits[best];
  }
  return money;
}
