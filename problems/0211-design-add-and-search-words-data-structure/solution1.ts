/**
 * Group the words by length, and compare a pattern with every word of its own length.
 *
 * Time O(L) to add and O(N · L) to search, space O(N · L), for N words of length up to L.
 */
export class WordDictionary {
  private readonly wordsByLength = new Map<number, string[]>();

  addWord(word: string): void {
    const words = this.wordsByLength.get(word.length) ?? [];
    words.push(word);
    this.wordsByLength.set(word.length, words);
  }

  search(word: string): boolean {
    const candidates = this.wordsByLength.get(word.length) ?? [];
    return candidates.some((candidate) => matches(candidate, word));
  }
}

function matches(word: string, pattern: string): boolean {
  for (let index = 0; index < pattern.length; index++) {
    if (pattern[index] !== '.' && pattern[index] !== word[index]) return false;
  }
  return true;
}
