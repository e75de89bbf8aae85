import { mistakes } from 'interview-kata/spec';

function countsOf(s: string): number[] {
  const counts = new Map<string, number>();
  for (const letter of s) counts.set(letter, (counts.get(letter) ?? 0) + 1);
  return [...counts.values()];
}

function pairedLetters(s: string): number {
  return countsOf(s).reduce((sum, count) => sum + count - (count % 2), 0);
}

function usesOneOddCount(s: string): number {
  let even = 0;
  let greatestOdd = 0;
  for (const count of countsOf(s)) {
    if (count % 2 === 0) even += count;
    else greatestOdd = Math.max(greatestOdd, count);
  }
  return even + greatestOdd;
}

function alwaysAddsACentre(s: string): number {
  return pairedLetters(s) + 1;
}

function needsASingleLetter(s: string): number {
  return pairedLetters(s) + (countsOf(s).includes(1) ? 1 : 0);
}

function ignoresCase(s: string): number {
  return Math.min(s.length, pairedLetters(s.toLowerCase()) + 1);
}

export default mistakes([
  {
    flaw: 'uses only one of the letters with an odd count, although the others can give pairs',
    verdict: 'wrong-answer',
    solution: usesOneOddCount,
  },
  {
    flaw: 'adds a centre even when no letter is left over',
    verdict: 'wrong-answer',
    solution: alwaysAddsACentre,
  },
  {
    flaw: 'adds a centre only if some letter occurs exactly once',
    verdict: 'wrong-answer',
    solution: needsASingleLetter,
  },
  {
    flaw: 'treats a capital and its small letter as the same',
    verdict: 'wrong-answer',
    solution: ignoresCase,
  },
]);
