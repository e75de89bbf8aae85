/**
 * Describe the start of the string with a regular expression, then convert it and clamp it.
 *
 * Time O(n), space O(n) for the matched text.
 */
export function myAtoi(s: string): number {
  const match = /^ *([+-]?\d+)/.exec(s);
  if (match === null) return 0;
  // `|| 0` turns -0 into 0.
  const value = Number(match[1]) || 0;
  return Math.max(-(2 ** 31), Math.min(2 ** 31 - 1, value));
}
