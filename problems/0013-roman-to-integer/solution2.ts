/**
 * Subtract a symbol when the next one is larger, and otherwise add it.
 *
 * Time O(n), space O(1).
 */
export function romanToInt(s: string): number {
  const values: Record<string, number> = { I: 1, V: 5, X: 10, L: 50, C: 100, D: 500, M: 1000 };
  let total = 0;
  for (let i = 0; i < s.length; i++) {
    const value = values[s[i]];
    const next = i + 1 < s.length ? values[s[i + 1]] : 0;
    total += value < next ? -value : value;
  }
  return total;
}
