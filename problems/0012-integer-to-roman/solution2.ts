/**
 * Greedy: treat the six subtractive pairs as symbols, and always take the largest that fits.
 *
 * Time O(1), space O(1).
 */
export function intToRoman(num: number): string {
  const symbols: [value: number, symbol: string][] = [
    [1000, 'M'],
    [900, 'CM'],
    [500, 'D'],
    [400, 'CD'],
    [100, 'C'],
    [90, 'XC'],
    [50, 'L'],
    [40, 'XL'],
    [10, 'X'],
    [9, 'IX'],
    [5, 'V'],
    [4, 'IV'],
    [1, 'I'],
  ];
  let numeral = '';
  for (const [value, symbol] of symbols) {
    while (num >= value) {
      numeral += symbol;
      num -= value;
    }
  }
  return numeral;
}
