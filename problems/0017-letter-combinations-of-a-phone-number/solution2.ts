/**
 * Backtrack: choose a letter for one digit, spell the rest in every way, and take the letter back.
 *
 * Time O(n · 4ⁿ), space O(n) besides the answer.
 */
export function letterCombinations(digits: string): string[] {
  if (digits === '') return [];
  const keypad = ['', '', 'abc', 'def', 'ghi', 'jkl', 'mno', 'pqrs', 'tuv', 'wxyz'];
  const combinations: string[] = [];
  const chosen: string[] = [];

  function spell(index: number): void {
    if (index === digits.length) {
      combinations.push(chosen.join(''));
      return;
    }
    for (const letter of keypad[Number(digits[index])]) {
      chosen.push(letter);
      spell(index + 1);
      chosen.pop();
    }
  }

  spell(0);
  return combinations;
}
