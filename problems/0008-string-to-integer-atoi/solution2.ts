/**
 * Read the spaces, the sign and the digits with one index. Stop once the number is out of range.
 *
 * Time O(n), space O(1).
 */
export function myAtoi(s: string): number {
  const INT_MAX = 2 ** 31 - 1;
  const INT_MIN = -(2 ** 31);

  let index = 0;
  while (s[index] === ' ') index++;

  const sign = s[index] === '-' ? -1 : 1;
  if (s[index] === '-' || s[index] === '+') index++;

  let value = 0;
  while (index < s.length && s[index] >= '0' && s[index] <= '9') {
    value = value * 10 + sign * Number(s[index]);
    if (value > INT_MAX) return INT_MAX;
    if (value < INT_MIN) return INT_MIN;
    index++;
  }
  return value;
}
