/**
 * Compare from both ends inwards, stepping over whatever is not a letter or a digit.
 *
 * Time O(n), space O(1).
 */
export function isPalindrome(s: string): boolean {
  const alphanumeric = /[a-z0-9]/i;
  let left = 0;
  let right = s.length - 1;
  while (left < right) {
    if (!alphanumeric.test(s[left])) left++;
    else if (!alphanumeric.test(s[right])) right--;
    else if (s[left].toLowerCase() !== s[right].toLowerCase()) return false;
    else {
      left++;
      right--;
    }
  }
  return true;
}
