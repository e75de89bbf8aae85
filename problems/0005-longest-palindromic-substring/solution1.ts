/**
 * Test the substrings from the longest to the shortest, and return the first palindrome.
 *
 * Time O(n³), space O(1).
 */
export function longestPalindrome(s: string): string {
  function isPalindrome(left: number, right: number): boolean {
    while (left < right) {
      if (s[left++] !== s[right--]) return false;
    }
    return true;
  }

  for (let length = s.length; length > 1; length--) {
    for (let start = 0; start + length <= s.length; start++) {
      if (isPalindrome(start, start + length - 1)) return s.slice(start, start + length);
    }
  }
  return s[0];
}
