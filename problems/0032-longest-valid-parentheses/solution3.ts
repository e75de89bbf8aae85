/**
 * Count brackets, and reset the counts when too many have closed. That misses runs after a bracket
 * that never closes, so do the same from the right.
 *
 * Time O(n), space O(1).
 */
export function longestValidParentheses(s: string): number {
  return Math.max(sweep(s, 0, 1, '('), sweep(s, s.length - 1, -1, ')'));
}

function sweep(s: string, from: number, step: number, opener: string): number {
  let opened = 0;
  let closed = 0;
  let longest = 0;
  for (let index = from; index >= 0 && index < s.length; index += step) {
    if (s[index] === opener) opened++;
    else closed++;

    if (closed === opened) longest = Math.max(longest, opened + closed);
    else if (closed > opened) opened = closed = 0;
  }
  return longest;
}
