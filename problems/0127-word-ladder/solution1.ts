/**
 * BFS that finds the neighbours of a word by comparing it with all n words of length L.
 *
 * Time O(n² · L), space O(n).
 */
export function ladderLength(beginWord: string, endWord: string, wordList: string[]): number {
  function areNeighbours(a: string, b: string): boolean {
    let differences = 0;
    for (let i = 0; i < a.length; i++) if (a[i] !== b[i]) differences++;
    return differences === 1;
  }

  const lengths = new Map([[beginWord, 1]]);
  // A Map also iterates over the entries that are added during the loop, so it is the queue too.
  for (const [word, length] of lengths) {
    if (word === endWord) return length;
    for (const next of wordList) {
      if (!lengths.has(next) && areNeighbours(word, next)) lengths.set(next, length + 1);
    }
  }
  return 0;
}
