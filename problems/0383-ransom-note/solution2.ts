/**
 * Count the magazine's letters, then use one up for each letter of the note.
 *
 * Time O(n + m), space O(1) for the 26 counts.
 */
export function canConstruct(ransomNote: string, magazine: string): boolean {
  const available = new Map<string, number>();
  for (const letter of magazine) available.set(letter, (available.get(letter) ?? 0) + 1);
  for (const letter of ransomNote) {
    const count = available.get(letter) ?? 0;
    if (count === 0) return false;
    available.set(letter, count - 1);
  }
  return true;
}
