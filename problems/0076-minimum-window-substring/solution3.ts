/**
 * Grow the window until it covers t, then shrink it from the left until it no longer does.
 *
 * Time O(m + n) for s of length m and t of length n, space O(1) besides the answer.
 */
export function minWindow(s: string, t: string): string {
  // A negative count means that the window has copies to spare.
  const needed = new Map<string, number>();
  for (const letter of t) needed.set(letter, (needed.get(letter) ?? 0) + 1);

  let missing = t.length;
  let start = 0;
  let bestStart = 0;
  let bestLength = Infinity;
  for (let end = 0; end < s.length; end++) {
    const neededBefore = needed.get(s[end]) ?? 0;
    if (neededBefore > 0) missing--;
    needed.set(s[end], neededBefore - 1);

    while (missing === 0) {
      if (end - start + 1 < bestLength) {
        bestStart = start;
        bestLength = end - start + 1;
      }
      const neededAfter = needed.get(s[start])! + 1;
      if (neededAfter > 0) missing++;
      needed.set(s[start++], neededAfter);
    }
  }
  return bestLength === Infinity ? '' : s.slice(bestStart, bestStart + bestLength);
}
