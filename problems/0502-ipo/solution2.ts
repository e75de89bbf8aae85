/**
 * Open the projects in order of capital, and keep the profits of the open ones in a max-heap.
 *
 * Time O(n log n), space O(n).
 */
export function findMaximizedCapital(
  k: number,
  w: number,
  profits: number[],
  capital: number[],
): number {
  const byCapital = [...capital.keys()].sort((a, b) => capital[a] - capital[b]);
  const available = new MaxPriorityQueue<number>();
  let money = w;
  let next = 0;
  for (let round = 0; round < k; round++) {
    while (next < byCapital.length && capital[byCapital[next]] <= money) {
      available.enqueue(profits[byCapital[next++]]);
    }
    if (available.isEmpty()) break;
    money += available.dequeue()!;
  }
  return money;
}
