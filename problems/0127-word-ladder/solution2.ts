/**
 * BFS by levels. Try every change of one letter, and look it up in a set of the n words of length
 * L.
 *
 * Time O(n · L²), space O(n · L).
 */
const ALPHABET = 'abcdefghijklmnopqrstuvwxyz';

export function ladderLength(beginWord: string, endWord: string, wordList: string[]): number {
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
