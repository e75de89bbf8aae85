/**
 * Record each pair of characters in both directions, and fail if a character gets a second partner.
 *
 * Time O(n), space O(1) for the 128 possible characters.
 */
export function isIsomorphic(s: string, t: string): boolean {
  const sToT = new Map<string, string>();
  const tToS = new Map<string, string>();
  for (let index = 0; index < s.length; index++) {
    const from = s[index];
    const to = t[index];
    if (sToT.has(from) && sToT.get(from) !== to) return false;
    if (tToS.has(to) && tToS.get(to) !== from) return false;
    sToT.set(from, to);
    tToS.set(to, from);
  }
  return true;
}
