/**
 * Add column by column from the right, with a carry.
 *
 * Time O(n), space O(n), where n is the length of the longer string.
 */
export function addBinary(a: string, b: string): string {
  const bits: number[] = [];
  let i = a.length - 1;
  let j = b.length - 1;
  let carry = 0;
  while (i >= 0 || j >= 0 || carry > 0) {
    let total = carry;
    if (i >= 0) total += Number(a[i--]);
    if (j >= 0) total += Number(b[j--]);
    bits.push(total % 2);
    carry = Math.floor(total / 2);
  }
  return bits.reverse().join('');
}
