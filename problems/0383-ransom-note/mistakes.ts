import { mistakes } from 'interview-kata/spec';

function reusesLetters(ransomNote: string, magazine: string): boolean {
  const available = new Set(magazine);
  return [...ransomNote].every((letter) => available.has(letter));
}

function needsASubstring(ransomNote: string, magazine: string): boolean {
  return magazine.includes(ransomNote);
}

function needsTheSameOrder(ransomNote: string, magazine: string): boolean {
  let matched = 0;
  for (const letter of magazine) {
    if (letter === ransomNote[matched]) matched++;
  }
  return matched === ransomNote.length;
}

function missesAbsentLetters(ransomNote: string, magazine: string): boolean {
  const available: Record<string, number> = {};
  for (const letter of magazine) available[letter] = (available[letter] ?? 0) + 1;
  for (const letter of ransomNote) {
    if (--available[letter] < 0) return false;
  }
  return true;
}

export default mistakes([
  {
    flaw: 'uses one letter of the magazine more than once',
    verdict: 'wrong-answer',
    solution: reusesLetters,
  },
  {
    flaw: 'looks for the whole note in one piece in the magazine',
    verdict: 'wrong-answer',
    solution: needsASubstring,
  },
  {
    flaw: "takes the magazine's letters only in their order",
    verdict: 'wrong-answer',
    solution: needsTheSameOrder,
  },
  {
    flaw: 'notices a letter that runs out, but not one that the magazine never had',
    verdict: 'wrong-answer',
    solution: missesAbsentLetters,
  },
]);
