/**
 * Anagrams are equal once sorted, so sort each window and compare.
 *
 * Time O(n · m log m) for s of length n and p of length m, space O(m) besides the answer.
 */
export function findAnagrams(s: string, p: string): number[] {
  const sortLetters = (text: string): string => [...text].sort().join('');
  const wanted = sortLetters(p);
  const starts: number[] = [];
  for (let start = 0; start + p.length <= s.length; start++) {
    if (sortLetters(s.slice(start, start + p.length)) === wanted) starts.push(start);
  }
  return starts;
}
