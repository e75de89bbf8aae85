/**
 * Sort again before each smash.
 *
 * Time O(n² log n), space O(n).
 */
export function lastStoneWeight(stones: number[]): number {
  const left = [...stones];
  while (left.length > 1) {
    left.sort((a, b) => a - b);
    const heaviest = left.pop()!;
    const second = left.pop()!;
    if (heaviest !== second) left.push(heaviest - second);
  }
  return left[0] ?? 0;
}
