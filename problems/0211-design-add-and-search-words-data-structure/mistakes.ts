import { mistakes } from 'interview-kata/spec';

class TrieNode {
  readonly children = new Map<string, TrieNode>();
  endsWord = false;

  childrenMatching(character: string): TrieNode[] {
    if (character === '.') return [...this.children.values()];
    const child = this.children.get(character);
    return child ? [child] : [];
  }
}

/** Stores words rightly. The mistakes that extend it differ in how they search. */
class Trie {
  protected readonly root = new TrieNode();

  addWord(word: string): void {
    let node = this.root;
    for (const letter of word) {
      if (!node.children.has(letter)) node.children.set(letter, new TrieNode());
      node = node.children.get(letter)!;
    }
    node.endsWord = true;
  }
}

class FirstChildOnly extends Trie {
  search(word: string, node = this.root): boolean {
    if (word === '') return node.endsWord;
    for (const child of node.childrenMatching(word[0])) return this.search(word.slice(1), child);
    return false;
  }
}

class PrefixMatches extends Trie {
  search(word: string, node = this.root): boolean {
    if (word === '') return true;
    return node.childrenMatching(word[0]).some((child) => this.search(word.slice(1), child));
  }
}

class LastDotIgnoresFlag extends Trie {
  search(word: string, node = this.root): boolean {
    if (word === '') return node.endsWord;
    if (word === '.') return node.children.size > 0;
    return node.childrenMatching(word[0]).some((child) => this.search(word.slice(1), child));
  }
}

class UnanchoredPattern {
  private readonly words: string[] = [];

  addWord(word: string): void {
    this.words.push(word);
  }

  search(word: string): boolean {
    const pattern = new RegExp(word);
    return this.words.some((stored) => pattern.test(stored));
  }
}

class FirstLetterOnly extends Trie {
  search(word: string, node = this.root): boolean {
    if (word === '') return node.endsWord;
    const letter = word[0] === '.' ? [...node.children.keys()].sort()[0] : word[0];
    const child = node.children.get(letter);
    return child !== undefined && this.search(word.slice(1), child);
  }
}

export default mistakes([
  {
    flaw: 'returns the result of the first child at a dot, without trying the others',
    verdict: 'wrong-answer',
    solution: FirstChildOnly,
  },
  {
    flaw: 'accepts a pattern that matches only the beginning of a word',
    verdict: 'wrong-answer',
    solution: PrefixMatches,
  },
  {
    flaw: 'lets a final dot match any child, whether or not a word ends there',
    verdict: 'wrong-answer',
    solution: LastDotIgnoresFlag,
  },
  {
    flaw: 'uses a regular expression without ^ and $, which matches any part of a word',
    verdict: 'wrong-answer',
    solution: UnanchoredPattern,
  },
  {
    flaw: 'follows only the child that is first in the alphabet at a dot, without trying the others',
    verdict: 'wrong-answer',
    solution: FirstLetterOnly,
  },
]);
