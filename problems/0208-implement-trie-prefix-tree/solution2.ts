/**
 * Keep a node for each distinct prefix, linked by letter to the prefixes that extend it.
 *
 * Time O(L) for a call on a string of length L, space O(T) for T inserted letters.
 */
class TrieNode {
  readonly children = new Map<string, TrieNode>();
  endsWord = false;
}

export class Trie {
  private readonly root = new TrieNode();

  insert(word: string): void {
    let node = this.root;
    for (const letter of word) {
      if (!node.children.has(letter)) node.children.set(letter, new TrieNode());
      node = node.children.get(letter)!;
    }
    node.endsWord = true;
  }

  search(word: string): boolean {
    return this.find(word)?.endsWord ?? false;
  }

  startsWith(prefix: string): boolean {
    return this.find(prefix) !== undefined;
  }

  private find(prefix: string): TrieNode | undefined {
    let node: TrieNode | undefined = this.root;
    for (const letter of prefix) {
      node = node.children.get(letter);
      if (!node) return undefined;
    }
    return node;
  }
}
