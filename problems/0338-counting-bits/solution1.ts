/**
 * Count the ones of each number separately, by shifting its bits out.
 *
 * Time O(n log n), space O(1) besides the answer.
 */
export function countBits(n: number): number[] {
  const counts: number[] = [];
  for (let number = 0; number <= n; number++) {
    let ones = 0;
    for (let rest = number; rest > 0; rest >>= 1) ones += rest & 1;
    counts.push(ones);
  }
  return counts;
}
