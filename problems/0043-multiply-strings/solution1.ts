/**
 * Multiply as on paper: make one shifted row for each digit of num2, and add up the rows.
 *
 * Time O(n (m + n)), space O(m + n), where num1 has m digits and num2 has n.
 */
export function multiply(num1: string, num2: string): string {
  if (num1 === '0' || num2 === '0') return '0';
  let product = '0';
  for (let j = num2.length - 1; j >= 0; j--) {
    const row = multiplyByDigit(num1, Number(num2[j])) + '0'.repeat(num2.length - 1 - j);
    product = add(product, row);
  }
  return product;
}

function multiplyByDigit(num: string, digit: number): string {
  const digits: number[] = [];
  let carry = 0;
  for (let i = num.length - 1; i >= 0 || carry > 0; i--) {
    const total = Number(num[i] ?? 0) * digit + carry;
    digits.push(total % 10);
    carry = Math.floor(total / 10);
  }
  return digits.reverse().join('');
}

function add(a: string, b: string): string {
  const digits: number[] = [];
  let carry = 0;
  for (let i = a.length - 1, j = b.length - 1; i >= 0 || j >= 0 || carry > 0; i--, j--) {
    const total = Number(a[i] ?? 0) + Number(b[j] ?? 0) + carry;
    digits.push(total % 10);
    carry = Math.floor(total / 10);
  }
  return digits.reverse().join('');
}
