/**
 * Read s once, and keep the number of ways to make each prefix of t.
 *
 * Time O(m · n), space O(n).
 */
export function numDistinct(s: string, t: string): number {
  const ways = new Array<number>(t.length + 1).fill(0);
  ways[0] = 1;
  for (const letter of s) {
    // Going downwards stops one letter of s from filling two places of t.
    for (let j = t.length; j >= 1; j--) {
      if (t[j - 1] === letter) ways[j] += ways[j - 1];
    }
  }
  return ways[t.length];
}
