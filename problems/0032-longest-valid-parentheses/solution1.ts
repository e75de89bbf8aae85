/**
 * Dynamic programming: compute the longest balanced run that ends at each index from those that end
 * earlier.
 *
 * Time O(n), space O(n).
 */
export function longestValidParentheses(s: string): number {
  const runEndingAt = new Array<number>(s.length).fill(0);
  let longest = 0;
  for (let end = 1; end < s.length; end++) {
    const partner = end - runEndingAt[end - 1] - 1;
    if (s[end] !== ')' || s[partner] !== '(') continue;
    const runBefore = partner > 0 ? runEndingAt[partner - 1] : 0;
    runEndingAt[end] = runBefore + (end - partner + 1);
    longest = Math.max(longest, runEndingAt[end]);
  }
  return longest;
}
