/**
 * A substring is a palindrome if its ends match and what lies between them is one, so fill a table
 * from the short substrings up.
 *
 * Time O(n²), space O(n²).
 */
export function longestPalindrome(s: string): string {
  const isPalindrome = Array.from(s, () => new Array<boolean>(s.length).fill(false));
  let bestStart = 0;
  let bestLength = 0;
  for (let length = 1; length <= s.length; length++) {
    for (let left = 0; left + length <= s.length; left++) {
      const right = left + length - 1;
      if (s[left] === s[right] && (length <= 2 || isPalindrome[left + 1][right - 1])) {
        isPalindrome[left][right] = true;
        bestStart = left;
        bestLength = length;
      }
    }
  }
  return s.slice(bestStart, bestStart + bestLength);
}
