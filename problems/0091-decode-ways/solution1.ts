/**
 * The first letter takes one digit or two. Try both, and remember the count for each suffix.
 *
 * Time O(n), space O(n).
 */
export function numDecodings(s: string): number {
  const known = new Map<number, number>();

  function waysFrom(start: number): number {
    if (start === s.length) return 1;
    if (s[start] === '0') return 0;
    const remembered = known.get(start);
    if (remembered !== undefined) return remembered;

    let ways = waysFrom(start + 1);
    if (start + 2 <= s.length && Number(s.slice(start, start + 2)) <= 26) {
      ways += waysFrom(start + 2);
    }
    known.set(start, ways);
    return ways;
  }

  return waysFrom(0);
}
