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

function comparesSetsAlone(s: string, t: string): boolean {
  const [inS, inT] = [new Set(s), new Set(t)];
  return inS.size === inT.size && [...inS].every((letter) => inT.has(letter));
}

function findsEachOfTInS(s: string, t: string): boolean {
  const inS = new Set(s);
  return s.length === t.length && [...t].every((letter) => inS.has(letter));
}

function findsEachOfSInT(s: string, t: string): boolean {
  const inT = new Set(t);
  return s.length === t.length && [...s].every((letter) => inT.has(letter));
}

function allowsLeftoversInT(s: string, t: string): boolean {
  const counts = new Map<string, number>();
  for (const letter of s) counts.set(letter, (counts.get(letter) ?? 0) + 1);
  for (const letter of t) counts.set(letter, (counts.get(letter) ?? 0) - 1);
  return [...counts.values()].every((count) => count <= 0);
}

function findsSInTAlone(s: string, t: string): boolean {
  const inT = new Set(t);
  return [...s].every((letter) => inT.has(letter));
}

function countsEachLetterOnce(s: string, t: string): boolean {
  if (s.length !== t.length) return false;
  const unused = new Set(s);
  for (const letter of t) {
    if (!unused.has(letter)) return false;
    unused.delete(letter);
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
  {
    flaw: 'compares which letters occur, but neither their counts nor the lengths of the strings',
    verdict: 'wrong-answer',
    solution: comparesSetsAlone,
  },
  {
    flaw: 'checks that each letter of t occurs in s, but not how often',
    verdict: 'wrong-answer',
    solution: findsEachOfTInS,
  },
  {
    flaw: 'checks that each letter of s occurs in t, but not how often',
    verdict: 'wrong-answer',
    solution: findsEachOfSInT,
  },
  {
    flaw: 'checks that t has enough letters for s, but not that none is left over',
    verdict: 'wrong-answer',
    solution: allowsLeftoversInT,
  },
  {
    flaw: 'checks that each letter of s occurs in t, but neither how often nor whether t has other letters',
    verdict: 'wrong-answer',
    solution: findsSInTAlone,
  },
  {
    flaw: 'rejects anagrams in which a letter occurs more than once',
    verdict: 'wrong-answer',
    solution: countsEachLetterOnce,
  },
]);
