import { mistakes } from 'interview-kata/spec';

function checksOneDirection(s: string, t: string): boolean {
  const sToT = new Map<string, string>();
  for (let index = 0; index < s.length; index++) {
    if (sToT.has(s[index]) && sToT.get(s[index]) !== t[index]) return false;
    sToT.set(s[index], t[index]);
  }
  return true;
}

function countsDifferentCharacters(s: string, t: string): boolean {
  return new Set(s).size === new Set(t).size;
}

function takesIndexZeroAsUnseen(s: string, t: string): boolean {
  const lastInS = new Array<number>(128).fill(0);
  const lastInT = new Array<number>(128).fill(0);
  for (let index = 0; index < s.length; index++) {
    if (lastInS[s.charCodeAt(index)] !== lastInT[t.charCodeAt(index)]) return false;
    lastInS[s.charCodeAt(index)] = index;
    lastInT[t.charCodeAt(index)] = index;
  }
  return true;
}

function joinsWithNoSeparator(s: string, t: string): boolean {
  const formOf = (text: string): string =>
    [...text].map((character) => text.indexOf(character)).join('');
  return formOf(s) === formOf(t);
}

export default mistakes([
  {
    flaw: 'lets two characters of s share one replacement',
    verdict: 'wrong-answer',
    solution: checksOneDirection,
  },
  {
    flaw: 'compares only how many different characters the strings have',
    verdict: 'wrong-answer',
    solution: countsDifferentCharacters,
  },
  {
    flaw: 'treats a character that was seen at index 0 as not yet seen',
    verdict: 'wrong-answer',
    solution: takesIndexZeroAsUnseen,
  },
  {
    flaw: 'joins indices with no separator, so that 1, 10 looks the same as 11, 0',
    verdict: 'wrong-answer',
    solution: joinsWithNoSeparator,
  },
]);
