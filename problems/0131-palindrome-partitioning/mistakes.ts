import { mistakes } from 'interview-kata/spec';

/** The search is right. Each mistake brings its own test for a piece. */
function search(
  s: string,
  isAllowed: (first: number, last: number) => boolean,
  first = 0,
): string[][] {
  if (first === s.length) return [[]];
  const partitions: string[][] = [];
  for (let last = first; last < s.length; last++) {
    if (!isAllowed(first, last)) continue;
    const piece = s.slice(first, last + 1);
    for (const rest of search(s, isAllowed, last + 1)) partitions.push([piece, ...rest]);
  }
  return partitions;
}

function comparesOnlyTheEnds(s: string): string[][] {
  return search(s, (first, last) => s[first] === s[last]);
}

function fillsTheTableForwards(s: string): string[][] {
  const table = Array.from(s, () => new Array<boolean>(s.length).fill(false));
  for (let first = 0; first < s.length; first++) {
    for (let last = first; last < s.length; last++) {
      table[first][last] = s[first] === s[last] && (last - first < 3 || table[first + 1][last - 1]);
    }
  }
  return search(s, (first, last) => table[first][last]);
}

function stopsAtTheFirstFailure(s: string): string[][] {
  if (s === '') return [[]];
  const partitions: string[][] = [];
  for (let length = 1; length <= s.length; length++) {
    const piece = s.slice(0, length);
    if (piece !== [...piece].reverse().join('')) break;
    for (const rest of stopsAtTheFirstFailure(s.slice(length))) partitions.push([piece, ...rest]);
  }
  return partitions;
}

export default mistakes([
  {
    flaw: 'treats a piece as a palindrome as soon as its first and last letters match',
    verdict: 'wrong-answer',
    solution: comparesOnlyTheEnds,
  },
  {
    flaw: 'misses palindromes of four letters or more, as a table filled from the left does',
    verdict: 'wrong-answer',
    solution: fillsTheTableForwards,
  },
  {
    flaw: 'stops at the first prefix that is not a palindrome, though a longer one may be',
    verdict: 'wrong-answer',
    solution: stopsAtTheFirstFailure,
  },
]);
