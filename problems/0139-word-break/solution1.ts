/**
 * Try each word at the front, recurse on the rest, and remember the positions that lead nowhere.
 *
 * Time O(n · w · L), space O(n), for w words of up to L letters.
 */
export function wordBreak(s: string, wordDict: string[]): boolean {
  const deadEnds = new Set<number>();

  function canBreakFrom(start: number): boolean {
    if (start === s.length) return true;
    if (deadEnds.has(start)) return false;
    for (const word of wordDict) {
      if (s.startsWith(word, start) && canBreakFrom(start + word.length)) return true;
    }
    deadEnds.add(start);
    return false;
  }

  return canBreakFrom(0);
}
