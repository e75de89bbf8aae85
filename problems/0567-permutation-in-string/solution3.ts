/**
 * Slide a window that never holds more of a letter than s1 does. If it gets as long as s1, it is a
 * permutation.
 *
 * Time O(m + n), space O(1), since there are 26 letters.
 */
export function checkInclusion(s1: string, s2: string): boolean {
  const unused = new Map<string, number>();
  for (const letter of s1) unused.set(letter, (unused.get(letter) ?? 0) + 1);

  let left = 0;
  for (let right = 0; right < s2.length; right++) {
    const letter = s2[right];
    unused.set(letter, (unused.get(letter) ?? 0) - 1);
    while (unused.get(letter)! < 0) {
      unused.set(s2[left], unused.get(s2[left])! + 1);
      left++;
    }
    if (right - left + 1 === s1.length) return true;
  }
  return false;
}
