/**
 * Every palindrome has a centre, on a character or between two. Grow outwards from each centre
 * while the ends match.
 *
 * Time O(n²), space O(1).
 */
export function longestPalindrome(s: string): string {
  let bestStart = 0;
  let bestLength = 0;

  function expand(left: number, right: number): void {
    while (left >= 0 && right < s.length && s[left] === s[right]) {
      left--;
      right++;
    }
    // Both ends have gone one step too far.
    const length = right - left - 1;
    if (length > bestLength) {
      bestStart = left + 1;
      bestLength = length;
    }
  }

  for (let centre = 0; centre < s.length; centre++) {
    expand(centre, centre);
    expand(centre, centre + 1);
  }
  return s.slice(bestStart, bestStart + bestLength);
}
