/**
 * A number is its half with one more bit at the end, and the half has been counted already.
 *
 * Time O(n), space O(1) besides the answer.
 */
export function countBits(n: number): number[] {
  const counts = [0];
  for (let number = 1; number <= n; number++) counts.push(counts[number >> 1] + (number & 1));
  return counts;
}
