import { mistakes } from 'interview-kata/spec';

function keepsTrailingSpaces(s: string): number {
  const pieces = s.split(' ');
  return pieces[pieces.length - 1].length;
}

function skipsIndexZero(s: string): number {
  let length = 0;
  for (let index = s.length - 1; index > 0; index--) {
    if (s[index] !== ' ') length++;
    else if (length > 0) break;
  }
  return length;
}

function needsASpaceBefore(s: string): number {
  let length = 0;
  for (let index = s.length - 1; index >= 0; index--) {
    if (s[index] !== ' ') length++;
    else if (length > 0) return length;
  }
  return 0;
}

export default mistakes([
  {
    flaw: 'takes the empty text after a final space as the last word',
    verdict: 'wrong-answer',
    solution: keepsTrailingSpaces,
  },
  { flaw: 'never counts the letter at index 0', verdict: 'wrong-answer', solution: skipsIndexZero },
  {
    flaw: 'returns 0 when no space comes before the last word',
    verdict: 'wrong-answer',
    solution: needsASpaceBefore,
  },
]);
