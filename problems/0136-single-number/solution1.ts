/**
 * Keep a set of the values that have occurred only once so far. One is left at the end. This uses
 * more space than the statement allows.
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
