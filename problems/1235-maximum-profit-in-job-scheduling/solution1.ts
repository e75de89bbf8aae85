/**
 * For each job in order of start, find the best schedule that ends with it.
 *
 * Time O(n²), space O(n).
 */
export function jobScheduling(startTime: number[], endTime: number[], profit: number[]): number {
  const order = [...startTime.keys()].sort((a, b) => startTime[a] - startTime[b]);
  const endingWith = [...profit];
  let best = 0;
  for (let i = 0; i < order.length; i++) {
    const job = order[i];
    for (let j = 0; j < i; j++) {
      const previous = order[j];
      if (endTime[previous] > startTime[job]) continue;
      endingWith[job] = Math.max(endingWith[job], endingWith[previous] + profit[job]);
    }
    best = Math.max(best, endingWith[job]);
  }
  return best;
}
