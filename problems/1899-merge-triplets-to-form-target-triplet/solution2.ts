/**
 * Greedy: merge every triplet that does not exceed the target at any position.
 *
 * Time O(n), space O(1).
 */
export function mergeTriplets(triplets: number[][], target: number[]): boolean {
  const merged = [0, 0, 0];
  for (const triplet of triplets) {
    if (triplet.some((value, i) => value > target[i])) continue;
    for (let i = 0; i < 3; i++) merged[i] = Math.max(merged[i], triplet[i]);
  }
  return merged.every((value, i) => value === target[i]);
}
