/**
 * For each letter that the run could be made of, slide a window that holds at most k others.
 *
 * Time O(n · a), space O(a), for an alphabet of a letters.
 */
export function characterReplacement(s: string, k: number): number {
  let longest = 0;
  for (const letter of new Set(s)) {
    let start = 0;
    let changes = 0;
    for (let end = 0; end < s.length; end++) {
      if (s[end] !== letter) changes++;
      while (changes > k) {
        if (s[start] !== letter) changes--;
        start++;
      }
      longest = Math.max(longest, end - start + 1);
    }
  }
  return longest;
}
