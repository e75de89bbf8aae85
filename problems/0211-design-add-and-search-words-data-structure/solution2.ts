/**
 * Keep the words in a trie. A letter follows one child, and a dot tries them all.
 *
 * Time O(L) to add and O(26^d · L) to search with d dots, space O(N · L), for N words of length up
 * to L.
 */
class TrieNode {
  readonly children = new Map<string, TrieNode>();
  endsWord = false;
}

export class WordDictionary {
  private readonly root = new TrieNode();

  addWord(word: string): void {
    let node = this.root;
    for (const letter of word) {
      if (!node.children.has(letter)) node.children.set(letter, new TrieNode());
      node = node.children.get(letter)!;
    }
    node.endsWord = true;
  }

  search(word: string): boolean {
    function matches(node: TrieNode | undefined, index: number): boolean {
      if (!node) return false;
      if (index === word.length) return node.endsWord;
      if (word[index] !== '.') return matches(node.children.get(word[index]), index + 1);
      for (const child of node.children.values()) {
        if (matches(child, index + 1)) return true;
      }
      return false;
    }

    return matches(this.root, 0);
  }
}
