/**
 * Slide a window as long as s1, and compare its 26 letter counts with those of s1 at each step.
 *
 * Time O(m + 26n), space O(1), where m is the length of s1 and n is that of s2.
 */
export function checkInclusion(s1: string, s2: string): boolean {
  const slotOf = (letter: string): number => letter.charCodeAt(0) - 'a'.charCodeAt(0);
  const wanted = new Array<number>(26).fill(0);
  for (const letter of s1) wanted[slotOf(letter)]++;

  const inWindow = new Array<number>(26).fill(0);
  for (let right = 0; right < s2.length; right++) {
    inWindow[slotOf(s2[right])]++;
    if (right >= s1.length) inWindow[slotOf(s2[right - s1.length])]--;
    if (inWindow.every((count, slot) => count === wanted[slot])) return true;
  }
  return false;
}
