/**
 * Binary search for the first speed that is fast enough.
 *
 * Time O(n log m), space O(1), where m is the largest pile.
 */
export function minEatingSpeed(piles: number[], h: number): number {
  let low = 1;
  // A higher speed does not help, because each pile takes at least an hour.
  let high = piles.reduce((a, b) => Math.max(a, b));
  while (low < high) {
    const speed = Math.floor((low + high) / 2);
    let hours = 0;
    for (const pile of piles) hours += Math.ceil(pile / speed);
    if (hours <= h) high = speed;
    else low = speed + 1;
  }
  return low;
}
