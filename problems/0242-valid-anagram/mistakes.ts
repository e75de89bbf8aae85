import { mistakes } from 'interview-kata/spec';

function sumsCodes(s: string, t: string): boolean {
  const sumOf = (word: string): number =>
    [...word].reduce((sum, letter) => sum + letter.charCodeAt(0), 0);
  return s.length === t.length && sumOf(s) === sumOf(t);
}

function xorsCodes(s: string, t: string): boolean {
  return (
    s.length === t.length &&
    [...(s + t)].reduce((bits, letter) => bits ^ letter.charCodeAt(0), 0) === 0
  );
}

function ignoresCounts(s: string, t: string): boolean {
  const lettersOf = (word: string): string => [...new Set(word)].sort().join('');
  return s.length === t.length && lettersOf(s) === lettersOf(t);
}

function allowsLeftovers(s: string, t: string): boolean {
  const counts = new Map<string, number>();
  for (const letter of s) counts.set(letter, (counts.get(letter) ?? 0) + 1);
  for (const letter of t) {
    const count = counts.get(letter) ?? 0;
    if (count === 0) return false;
    counts.set(letter, count - 1);
  }
  return true;
}

export default mistakes([
  {
    flaw: 'compares the sums of the letter codes, which different letters can share',
    verdict: 'wrong-answer',
    solution: sumsCodes,
  },
  {
    flaw: 'XORs the letter codes, so any two copies of a letter cancel, even within one string',
    verdict: 'wrong-answer',
    solution: xorsCodes,
  },
  {
    flaw: 'compares which letters occur, and not how often',
    verdict: 'wrong-answer',
    solution: ignoresCounts,
  },
  {
    flaw: 'checks that s has enough letters for t, but not that none is left over',
    verdict: 'wrong-answer',
    solution: allowsLeftovers,
  },
]);
