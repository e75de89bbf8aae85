/**
 * Slide a window of p's length, and compare its 26 letter counts with p's at each step.
 *
 * Time O(26n + m) for s of length n and p of length m, space O(1) besides the answer.
 */
export function findAnagrams(s: string, p: string): number[] {
  const slotOf = (letter: string): number => letter.charCodeAt(0) - 'a'.charCodeAt(0);
  const wanted = new Array<number>(26).fill(0);
  for (const letter of p) wanted[slotOf(letter)]++;

  const counts = new Array<number>(26).fill(0);
  const starts: number[] = [];
  for (let end = 0; end < s.length; end++) {
    counts[slotOf(s[end])]++;
    if (end >= p.length) counts[slotOf(s[end - p.length])]--;
    if (counts.every((count, slot) => count === wanted[slot])) starts.push(end - p.length + 1);
  }
  return starts;
}
