import { mistakes } from 'interview-kata/spec';

function checksOneDirection(pattern: string, s: string): boolean {
  const words = s.split(' ');
  return (
    words.length === pattern.length &&
    words.every((word, index) => word === words[pattern.indexOf(pattern[index])])
  );
}

function ignoresExtraWords(pattern: string, s: string): boolean {
  const words = s.split(' ');
  return [...pattern].every(
    (letter, index) => pattern.indexOf(letter) === words.indexOf(words[index]),
  );
}

function usesAPlainObject(pattern: string, s: string): boolean {
  const words = s.split(' ');
  if (words.length !== pattern.length) return false;
  const wordOf: Record<string, string> = {};
  const letterOf: Record<string, string> = {};
  return words.every((word, index) => {
    const letter = pattern[index];
    wordOf[letter] ??= word;
    letterOf[word] ??= letter;
    return wordOf[letter] === word && letterOf[word] === letter;
  });
}

function sharesOneMap(pattern: string, s: string): boolean {
  const words = s.split(' ');
  if (words.length !== pattern.length) return false;
  const firstIndex = new Map<string, number>();
  return words.every((word, index) => {
    const letter = pattern[index];
    if (!firstIndex.has(letter)) firstIndex.set(letter, index);
    if (!firstIndex.has(word)) firstIndex.set(word, index);
    return firstIndex.get(letter) === firstIndex.get(word);
  });
}

function joinsWithNoSeparator(pattern: string, s: string): boolean {
  const words = s.split(' ');
  const formOf = (items: string[]): string => items.map((item) => items.indexOf(item)).join('');
  return words.length === pattern.length && formOf(words) === formOf([...pattern]);
}

export default mistakes([
  {
    flaw: 'lets two letters stand for the same word',
    verdict: 'wrong-answer',
    solution: checksOneDirection,
  },
  {
    flaw: 'ignores the words that are left when the pattern ends',
    verdict: 'wrong-answer',
    solution: ignoresExtraWords,
  },
  {
    flaw: 'treats the word "constructor" as already taken, as happens with a plain object for a map',
    verdict: 'wrong-answer',
    solution: usesAPlainObject,
  },
  {
    flaw: 'confuses a word of one letter with that letter of the pattern',
    verdict: 'wrong-answer',
    solution: sharesOneMap,
  },
  {
    flaw: 'joins indices with no separator, so that 1, 12 looks the same as 11, 2',
    verdict: 'wrong-answer',
    solution: joinsWithNoSeparator,
  },
]);
