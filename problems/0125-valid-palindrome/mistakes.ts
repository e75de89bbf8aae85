import { mistakes } from 'interview-kata/spec';

function isMirrored(text: string): boolean {
  return text === [...text].reverse().join('');
}

function dropsDigits(s: string): boolean {
  return isMirrored(s.toLowerCase().replace(/[^a-z]/g, ''));
}

function keepsUnderscores(s: string): boolean {
  return isMirrored(s.toLowerCase().replace(/\W/g, ''));
}

function keepsCase(s: string): boolean {
  return isMirrored(s.replace(/[^a-z0-9]/gi, ''));
}

function anyGapOf32IsCase(s: string): boolean {
  const codes = [...s.replace(/[^a-z0-9]/gi, '')].map((it) => it.charCodeAt(0));
  return codes.every((code, index) =>
    [0, 32].includes(Math.abs(code - codes[codes.length - 1 - index])),
  );
}

function dropsOnlySpaces(s: string): boolean {
  return isMirrored(s.toLowerCase().replaceAll(' ', ''));
}

function comparesOnePair(s: string): boolean {
  const text = s.toLowerCase().replace(/[^a-z0-9]/g, '');
  return text.at(0) === text.at(-1);
}

function oneRangeOfLetters(s: string): boolean {
  const kept = [...s].filter((it) => (it >= 'A' && it <= 'z') || (it >= '0' && it <= '9'));
  return isMirrored(kept.join('').toLowerCase());
}

function skipsOnlyOne(s: string): boolean {
  const text = s.toLowerCase();
  for (let left = 0, right = text.length - 1; left < right; left++, right--) {
    if (/[^a-z0-9]/.test(text[left])) left++;
    if (/[^a-z0-9]/.test(text[right])) right--;
    if (left < right && text[left] !== text[right]) return false;
  }
  return true;
}

function comparesAfterCrossing(s: string): boolean {
  for (let left = 0, right = s.length - 1; left <= right; left++, right--) {
    while (left <= right && /[^a-z0-9]/i.test(s[left])) left++;
    while (left <= right && /[^a-z0-9]/i.test(s[right])) right--;
    if (s[left].toLowerCase() !== s[right].toLowerCase()) return false;
  }
  return true;
}

export default mistakes([
  {
    flaw: 'skips the digits along with the punctuation',
    verdict: 'wrong-answer',
    solution: dropsDigits,
  },
  {
    flaw: 'keeps underscores, as \\w and \\W do',
    verdict: 'wrong-answer',
    solution: keepsUnderscores,
  },
  {
    flaw: 'treats the two cases of a letter as different',
    verdict: 'wrong-answer',
    solution: keepsCase,
  },
  {
    flaw: 'treats any two codes that are 32 apart as the same letter, even 0 and P',
    verdict: 'wrong-answer',
    solution: anyGapOf32IsCase,
  },
  {
    flaw: 'compares the punctuation too',
    verdict: 'wrong-answer',
    solution: dropsOnlySpaces,
  },
  {
    flaw: 'decides by the outermost pair of characters alone',
    verdict: 'wrong-answer',
    solution: comparesOnePair,
  },
  {
    flaw: 'takes the symbols whose codes lie between Z and a, such as [ and ^, for letters',
    verdict: 'wrong-answer',
    solution: oneRangeOfLetters,
  },
  {
    flaw: 'skips only one space or punctuation mark where several stand in a row',
    verdict: 'wrong-answer',
    solution: skipsOnlyOne,
  },
  {
    flaw: 'still compares two characters when only spaces or punctuation are left between its pointers',
    verdict: 'runtime-error',
    solution: comparesAfterCrossing,
  },
]);
