/**
 * Keep all the strings for the digits so far, and extend each by every letter of the next digit.
 *
 * Time O(n · 4ⁿ), space O(n · 4ⁿ).
 */
export function letterCombinations(digits: string): string[] {
  if (digits === '') return [];
  const keypad = ['', '', 'abc', 'def', 'ghi', 'jkl', 'mno', 'pqrs', 'tuv', 'wxyz'];

  let combinations = [''];
  for (const digit of digits) {
    const letters = [...keypad[Number(digit)]];
    combinations = combinations.flatMap((prefix) => letters.map((letter) => prefix + letter));
  }
  return combinations;
}
