import { mistakes } from 'interview-kata/spec';

function ignoresOrder(s: string, t: string): boolean {
  return [...s].every((letter) => t.includes(letter));
}

function reusesALetter(s: string, t: string): boolean {
  let index = 0;
  for (const letter of s) {
    index = t.indexOf(letter, index);
    if (index === -1) return false;
  }
  return true;
}

function usesOnlyFirstCopies(s: string, t: string): boolean {
  let previous = -1;
  for (const letter of s) {
    const index = t.indexOf(letter);
    if (index <= previous) return false;
    previous = index;
  }
  return true;
}

function rejectsTheEmptyString(s: string, t: string): boolean {
  let matched = 0;
  for (const letter of t) {
    if (letter === s[matched] && ++matched === s.length) return true;
  }
  return false;
}

export default mistakes([
  {
    flaw: 'checks only that each letter of s occurs somewhere in t',
    verdict: 'wrong-answer',
    solution: ignoresOrder,
  },
  {
    flaw: 'matches equal neighbours in s with the same letter of t',
    verdict: 'wrong-answer',
    solution: reusesALetter,
  },
  {
    flaw: 'considers only the first copy of each letter in t',
    verdict: 'wrong-answer',
    solution: usesOnlyFirstCopies,
  },
  {
    flaw: 'returns false when s is empty',
    verdict: 'wrong-answer',
    solution: rejectsTheEmptyString,
  },
]);
