import { mistakes } from 'interview-kata/spec';

const ALPHABET = 'abcdefghijklmnopqrstuvwxyz';

function countsChanges(beginWord: string, endWord: string, wordList: string[]): number {
  const unvisited = new Set(wordList);
  unvisited.delete(beginWord);
  let level = [beginWord];
  for (let length = 0; level.length > 0; length++) {
    const nextLevel: string[] = [];
    for (const word of level) {
      if (word === endWord) return length;
      for (let i = 0; i < word.length; i++) {
        const before = word.slice(0, i);
        const after = word.slice(i + 1);
        for (const letter of ALPHABET) {
          const next = before + letter + after;
          if (unvisited.delete(next)) nextLevel.push(next);
        }
      }
    }
    level = nextLevel;
  }
  return 0;
}

function allowsAnyEnd(beginWord: string, endWord: string, wordList: string[]): number {
  const unvisited = new Set([...wordList, endWord]);
  unvisited.delete(beginWord);
  let level = [beginWord];
  for (let length = 1; level.length > 0; length++) {
    const nextLevel: string[] = [];
    for (const word of level) {
      if (word === endWord) return length;
      for (let i = 0; i < word.length; i++) {
        const before = word.slice(0, i);
        const after = word.slice(i + 1);
        for (const letter of ALPHABET) {
          const next = before + letter + after;
          if (unvisited.delete(next)) nextLevel.push(next);
        }
      }
    }
    level = nextLevel;
  }
  return 0;
}

function stopsBeforeZ(beginWord: string, endWord: string, wordList: string[]): number {
  const unvisited = new Set(wordList);
  unvisited.delete(beginWord);
  let level = [beginWord];
  for (let length = 1; level.length > 0; length++) {
    const nextLevel: string[] = [];
    for (const word of level) {
      if (word === endWord) return length;
      for (let i = 0; i < word.length; i++) {
        const before = word.slice(0, i);
        const after = word.slice(i + 1);
        for (const letter of ALPHABET.slice(0, 25)) {
          const next = before + letter + after;
          if (unvisited.delete(next)) nextLevel.push(next);
        }
      }
    }
    level = nextLevel;
  }
  return 0;
}

function countsDifferences(beginWord: string, endWord: string, wordList: string[]): number {
  if (!wordList.includes(endWord)) return 0;
  return 1 + [...beginWord].filter((letter, i) => letter !== endWord[i]).length;
}

export default mistakes([
  {
    flaw: 'counts the changes instead of the words',
    verdict: 'wrong-answer',
    solution: countsChanges,
  },
  {
    flaw: 'accepts an endWord that is not in the list',
    verdict: 'wrong-answer',
    solution: allowsAnyEnd,
  },
  {
    flaw: 'never tries the letter z',
    verdict: 'wrong-answer',
    solution: stopsBeforeZ,
  },
  {
    flaw: 'counts the letters that differ, and ignores the words on the way',
    verdict: 'wrong-answer',
    solution: countsDifferences,
  },
]);
