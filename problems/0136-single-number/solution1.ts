/**
 * Keep the values that are still waiting for their twin. One is left at the end. This is the first
 * step only: it uses more space than the problem allows.
 *
 * Time O(n), space O(n).
 */
export function singleNumber(nums: number[]): number {
  const waiting = new Set<number>();
  for (const value of nums) {
    if (waiting.has(value)) waiting.delete(value);
    else waiting.add(value);
  }
  const [single] = waiting;
  return single;
}
