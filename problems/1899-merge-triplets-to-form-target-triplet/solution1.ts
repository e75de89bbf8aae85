/**
 * Each position takes its value from one triplet, so three are enough. Try every three, with
 * repeats.
 *
 * Time O(n³), space O(1).
 */
export function mergeTriplets(triplets: number[][], target: number[]): boolean {
  for (const a of triplets) {
    for (const b of triplets) {
      for (const c of triplets) {
        if (target.every((value, i) => Math.max(a[i], b[i], c[i]) === value)) return true;
      }
    }
  }
  return false;
}
