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
]);
