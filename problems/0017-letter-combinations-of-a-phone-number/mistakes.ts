import { mistakes } from 'interview-kata/spec';

const KEYPAD = ['', '', 'abc', 'def', 'ghi', 'jkl', 'mno', 'pqrs', 'tuv', 'wxyz'];

function product(keys: string[]): string[] {
  return keys.reduce(
    (prefixes, letters) => prefixes.flatMap((prefix) => [...letters].map((it) => prefix + it)),
    [''],
  );
}

function emptyStringForNoDigits(digits: string): string[] {
  return product([...digits].map((digit) => KEYPAD[Number(digit)]));
}

function threeLettersEach(digits: string): string[] {
  if (digits === '') return [];
  const firstCodes = [...digits].map((digit) => 97 + 3 * (Number(digit) - 2));
  return product(firstCodes.map((code) => String.fromCharCode(code, code + 1, code + 2)));
}

function neverReusesALetter(digits: string): string[] {
  if (digits === '') return [];
  function spell(prefix: string): string[] {
    if (prefix.length === digits.length) return [prefix];
    return [...KEYPAD[Number(digits[prefix.length])]].flatMap((letter) =>
      prefix.includes(letter) ? [] : spell(prefix + letter),
    );
  }
  return spell('');
}

export default mistakes([
  {
    flaw: 'returns [""] when there are no digits',
    verdict: 'wrong-answer',
    solution: emptyStringForNoDigits,
  },
  {
    flaw: 'gives every key three letters, though 7 and 9 have four',
    verdict: 'wrong-answer',
    solution: threeLettersEach,
  },
  {
    flaw: 'skips letters that it has used, though a repeated digit may repeat its letter',
    verdict: 'wrong-answer',
    solution: neverReusesALetter,
  },
]);
