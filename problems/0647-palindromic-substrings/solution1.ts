/**
 * A substring is a palindrome if its ends match and what lies between them is one. Fill a table of
 * those facts, and count as you go.
 *
 * Time O(n²), space O(n²).
 */
export function countSubstrings(s: string): number {
  const isPalindrome = Array.from(s, () => new Array<boolean>(s.length).fill(false));
  let count = 0;
  // Each row reads the one below it.
  for (let left = s.length - 1; left >= 0; left--) {
    for (let right = left; right < s.length; right++) {
      if (s[left] === s[right] && (right - left < 2 || isPalindrome[left + 1][right - 1])) {
        isPalindrome[left][right] = true;
        count++;
      }
    }
  }
  return count;
}
