/**
 * Keep the indices of the unmatched brackets. Everything after the latest of them is balanced.
 *
 * Time O(n), space O(n).
 */
export function longestValidParentheses(s: string): number {
  // The place before the string acts as one more unmatched bracket.
  const unmatched = [-1];
  let longest = 0;
  for (let index = 0; index < s.length; index++) {
    if (s[index] === ')' && s[unmatched.at(-1)!] === '(') {
      unmatched.pop();
      longest = Math.max(longest, index - unmatched.at(-1)!);
    } else {
      unmatched.push(index);
    }
  }
  return longest;
}
