/**
 * Keep the longest window that uses no letter more often than p does. When it is as long as p, it
 * is an anagram.
 *
 * Time O(n + m) for s of length n and p of length m, space O(1) besides the answer.
 */
export function findAnagrams(s: string, p: string): number[] {
  const unused = new Map<string, number>();
  const adjust = (letter: string, change: number): void => {
    unused.set(letter, (unused.get(letter) ?? 0) + change);
  };
  for (const letter of p) adjust(letter, 1);

  const starts: number[] = [];
  let start = 0;
  for (let end = 0; end < s.length; end++) {
    adjust(s[end], -1);
    while (unused.get(s[end])! < 0) adjust(s[start++], 1);
    if (end - start + 1 === p.length) starts.push(start);
  }
  return starts;
}
