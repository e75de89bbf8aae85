/**
 * The possible numbers of open brackets always form a range, so keep only its two ends.
 *
 * Time O(n), space O(1).
 */
export function checkValidString(s: string): boolean {
  let fewest = 0;
  let most = 0;
  for (const char of s) {
    fewest += char === '(' ? 1 : -1;
    most += char === ')' ? -1 : 1;
    if (most < 0) return false;
    // A choice that closes more brackets than it opened is dropped.
    fewest = Math.max(fewest, 0);
  }
  return fewest === 0;
}
