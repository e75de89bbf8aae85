/**
 * Sort both strings, then walk through the magazine and match the note's letters in order.
 *
 * Time O(n log n + m log m), space O(n + m), for a note of n letters and a magazine of m.
 */
export function canConstruct(ransomNote: string, magazine: string): boolean {
  const needed = [...ransomNote].sort();
  let matched = 0;
  for (const letter of [...magazine].sort()) {
    if (letter === needed[matched]) matched++;
  }
  return matched === needed.length;
}
