import { mistakes } from 'interview-kata/spec';

function keepsTheFirstLetter(s: string, k: number): number {
  let longest = 0;
  for (let start = 0; start + longest < s.length; start++) {
    let changes = 0;
    for (let end = start; end < s.length; end++) {
      if (s[end] !== s[start] && ++changes > k) break;
      longest = Math.max(longest, end - start + 1);
    }
  }
  return longest;
}

function triesTheCommonestLetter(s: string, k: number): number {
  const counts = new Map<string, number>();
  for (const letter of s) counts.set(letter, (counts.get(letter) ?? 0) + 1);
  const [[commonest]] = [...counts].sort((a, b) => b[1] - a[1]);
  let start = 0;
  let changes = 0;
  let longest = 0;
  for (let end = 0; end < s.length; end++) {
    if (s[end] !== commonest) changes++;
    while (changes > k) if (s[start++] !== commonest) changes--;
    longest = Math.max(longest, end - start + 1);
  }
  return longest;
}

function neverUncounts(s: string, k: number): number {
  const counts = new Map<string, number>();
  let mostCopies = 0;
  let start = 0;
  for (let end = 0; end < s.length; end++) {
    const copies = (counts.get(s[end]) ?? 0) + 1;
    counts.set(s[end], copies);
    mostCopies = Math.max(mostCopies, copies);
    if (end - start + 1 > mostCopies + k) start++;
  }
  return s.length - start;
}

export default mistakes([
  {
    flaw: "always keeps the window's first letter, and so never changes a letter at the start of the run",
    verdict: 'wrong-answer',
    solution: keepsTheFirstLetter,
  },
  {
    flaw: 'tries only the letter that is commonest in the whole string',
    verdict: 'wrong-answer',
    solution: triesTheCommonestLetter,
  },
  {
    flaw: 'goes on counting letters that have left the window',
    verdict: 'wrong-answer',
    solution: neverUncounts,
  },
]);
