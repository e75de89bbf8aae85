/**
 * Keep a set of the words, and a set of every prefix of every word.
 *
 * Time O(L²) to insert a word of length L and O(L) to ask about one; space O(L²) for each word.
 */
export class Trie {
  private readonly words = new Set<string>();
  private readonly prefixes = new Set<string>();

  insert(word: string): void {
    this.words.add(word);
    for (let end = 1; end <= word.length; end++) this.prefixes.add(word.slice(0, end));
  }

  search(word: string): boolean {
    return this.words.has(word);
  }

  startsWith(prefix: string): boolean {
    return this.prefixes.has(prefix);
  }
}
