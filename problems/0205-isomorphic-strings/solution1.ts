/**
 * Replace each character with the index of its first copy. Isomorphic strings become equal.
 *
 * Time O(n), space O(n).
 */
export function isIsomorphic(s: string, t: string): boolean {
  return canonicalForm(s) === canonicalForm(t);
}

function canonicalForm(text: string): string {
  const firstIndex = new Map<string, number>();
  const indices = [...text].map((character, index) => {
    if (!firstIndex.has(character)) firstIndex.set(character, index);
    return firstIndex.get(character);
  });
  return indices.join(',');
}
