/**
 * Read two letters where they are a subtractive pair, and otherwise one.
 *
 * Time O(n), space O(1).
 */
export function romanToInt(s: string): number {
  const symbols: Record<string, number> = { I: 1, V: 5, X: 10, L: 50, C: 100, D: 500, M: 1000 };
  const pairs: Record<string, number> = { IV: 4, IX: 9, XL: 40, XC: 90, CD: 400, CM: 900 };
  let total = 0;
  let i = 0;
  while (i < s.length) {
    const pair = s.slice(i, i + 2);
    if (pair in pairs) {
      total += pairs[pair];
      i += 2;
    } else {
      total += symbols[s[i]];
      i++;
    }
  }
  return total;
}
