import { mistakes } from 'interview-kata/spec';

class TrieNode {
  readonly children = new Map<string, TrieNode>();
  endsWord = false;
}

/** A right trie. The mistakes that extend it each get one method wrong. */
class Trie {
  protected readonly root = new TrieNode();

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

  protected find(prefix: string): TrieNode | undefined {
    let node: TrieNode | undefined = this.root;
    for (const letter of prefix) node = node?.children.get(letter);
    return node;
  }
}

class PrefixIsAWord extends Trie {
  override search(word: string): boolean {
    return this.find(word) !== undefined;
  }
}

class LeavesAreWords extends Trie {
  override search(word: string): boolean {
    return this.find(word)?.children.size === 0;
  }
}

class ProperPrefixesOnly extends Trie {
  override startsWith(prefix: string): boolean {
    return (this.find(prefix)?.children.size ?? 0) > 0;
  }
}

class PlainObjectOfWords {
  private readonly words: Record<string, boolean> = {};

  insert(word: string): void {
    this.words[word] = true;
  }

  search(word: string): boolean {
    return word in this.words;
  }

  startsWith(prefix: string): boolean {
    return Object.keys(this.words).some((word) => word.startsWith(prefix));
  }
}

class SearchAddsNodes extends Trie {
  override search(word: string): boolean {
    let node = this.root;
    for (const letter of word) {
      if (!node.children.has(letter)) node.children.set(letter, new TrieNode());
      node = node.children.get(letter)!;
    }
    return node.endsWord;
  }
}

export default mistakes([
  {
    flaw: 'treats any prefix of a stored word as a stored word',
    verdict: 'wrong-answer',
    solution: PrefixIsAWord,
  },
  {
    flaw: 'treats only a node with no children as the end of a word',
    verdict: 'wrong-answer',
    solution: LeavesAreWords,
  },
  {
    flaw: 'does not count a word as beginning with itself',
    verdict: 'wrong-answer',
    solution: ProperPrefixesOnly,
  },
  {
    flaw: 'keeps words as keys of a plain object, which already has a key called constructor',
    verdict: 'wrong-answer',
    solution: PlainObjectOfWords,
  },
  {
    flaw: 'adds nodes while it searches, so a word that was only searched for later counts as a prefix',
    verdict: 'wrong-answer',
    solution: SearchAddsNodes,
  },
]);
