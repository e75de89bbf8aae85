/**
 * A number has the bits of `number >> 1` and one more bit at the end, so reuse that earlier count.
 *
 * Time O(n), space O(1) besides the answer.
 */
export function countBits(n: number): number[] {
  const counts = [0];
  for (let number = 1; number <= n; number++) counts.push(counts[number >> 1] + (number & 1));
  return counts;
}
