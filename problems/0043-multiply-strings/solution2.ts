/**
 * The product of the digits at i and j belongs in column i + j + 1. Fill the columns, then carry.
 *
 * Time O(m n), space O(m + n), where num1 has m digits and num2 has n.
 */
export function multiply(num1: string, num2: string): string {
  if (num1 === '0' || num2 === '0') return '0';

  const columns = new Array<number>(num1.length + num2.length).fill(0);
  for (let i = 0; i < num1.length; i++) {
    for (let j = 0; j < num2.length; j++) {
      columns[i + j + 1] += Number(num1[i]) * Number(num2[j]);
    }
  }
  for (let k = columns.length - 1; k > 0; k--) {
    columns[k - 1] += Math.floor(columns[k] / 10);
    columns[k] %= 10;
  }
  // The product has m + n digits, or one fewer.
  if (columns[0] === 0) columns.shift();
  return columns.join('');
}
