/**
 * Grow outwards from each centre, on a letter or between two. Every step that matches is one more
 * palindrome.
 *
 * Time O(n²), space O(1).
 */
export function countSubstrings(s: string): number {
  function countAround(left: number, right: number): number {
    let found = 0;
    while (left >= 0 && right < s.length && s[left] === s[right]) {
      found++;
      left--;
      right++;
    }
    return found;
  }

  let count = 0;
  for (let centre = 0; centre < s.length; centre++) {
    count += countAround(centre, centre) + countAround(centre, centre + 1);
  }
  return count;
}
