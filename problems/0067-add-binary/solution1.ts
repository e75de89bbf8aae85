/**
 * XOR adds the bits without their carries, and AND finds the carries. Repeat until none is left.
 *
 * Time O(n²), space O(n), where n is the length of the longer string.
 */
export function addBinary(a: string, b: string): string {
  let sum = BigInt(`0b${a}`);
  let carries = BigInt(`0b${b}`);
  while (carries !== 0n) {
    [sum, carries] = [sum ^ carries, (sum & carries) << 1n];
  }
  return sum.toString(2);
}
