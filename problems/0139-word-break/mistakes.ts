import { mistakes } from 'interview-kata/spec';

function longestWordFirst(s: string, wordDict: string[]): boolean {
  const words = wordDict.toSorted((a, b) => b.length - a.length);
  while (s !== '') {
    const word = words.find((candidate) => s.startsWith(candidate));
    if (word === undefined) return false;
    s = s.slice(word.length);
  }
  return true;
}

function cutsAtTheFirstWord(s: string, wordDict: string[]): boolean {
  let start = 0;
  for (let end = 1; end <= s.length; end++) {
    if (wordDict.includes(s.slice(start, end))) start = end;
  }
  return start === s.length;
}

function objectAsSet(s: string, wordDict: string[]): boolean {
  const isWord: Record<string, boolean> = {};
  for (const word of wordDict) isWord[word] = true;
  const canBreak = [true];
  for (let end = 1; end <= s.length; end++) {
    canBreak.push(canBreak.some((reached, start) => reached && isWord[s.slice(start, end)]));
  }
  return canBreak[s.length];
}

function forgetsDeadEnds(s: string, wordDict: string[]): boolean {
  return (
    s === '' ||
    wordDict.some((word) => s.startsWith(word) && forgetsDeadEnds(s.slice(word.length), wordDict))
  );
}

export default mistakes([
  {
    flaw: 'always takes the longest word that matches, and never goes back',
    verdict: 'wrong-answer',
    solution: longestWordFirst,
  },
  {
    flaw: 'cuts as soon as it has read a word, and never tries a longer one',
    verdict: 'wrong-answer',
    solution: cutsAtTheFirstWord,
  },
  {
    flaw: 'keeps the words in a plain object, where "constructor" is always found',
    verdict: 'wrong-answer',
    solution: objectAsSet,
  },
  {
    flaw: 'does not remember which positions are dead ends, and so searches them again and again',
    verdict: 'time-limit',
    solution: forgetsDeadEnds,
  },
]);
