import { mistakes } from 'interview-kata/spec';

function keepsWideGaps(s: string): string {
  return s.trim().split(' ').reverse().join(' ');
}

function keepsOuterSpaces(s: string): string {
  return s.split(/ +/).reverse().join(' ');
}

function shrinksOneGap(s: string): string {
  return s.trim().replace(/ {2,}/, ' ').split(' ').reverse().join(' ');
}

function dropsDigits(s: string): string {
  return (s.match(/[a-z]+/gi) ?? []).reverse().join(' ');
}

export default mistakes([
  {
    flaw: 'keeps several spaces between two words',
    verdict: 'wrong-answer',
    solution: keepsWideGaps,
  },
  {
    flaw: 'leaves a space at an end of the answer when s starts or ends with one',
    verdict: 'wrong-answer',
    solution: keepsOuterSpaces,
  },
  {
    flaw: 'reduces only the first run of several spaces to one space',
    verdict: 'wrong-answer',
    solution: shrinksOneGap,
  },
  {
    flaw: 'takes only letters as parts of words, and so loses the digits',
    verdict: 'wrong-answer',
    solution: dropsDigits,
  },
]);
