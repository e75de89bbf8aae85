/**
 * Step through a trie of the words while stepping across the board, and cut off each branch of the
 * trie once its words are found.
 *
 * Time O(T + m · n · 3^L), space O(T), for words of up to L letters and T letters in all.
 */
export function findWords(board: string[][], words: string[]): string[] {
  const root = buildTrie(words);
  const found: string[] = [];

  function explore(row: number, column: number, parent: TrieNode): void {
    const letter = board[row]?.[column];
    const node = parent.children.get(letter);
    if (!node) return;
    if (node.word !== undefined) found.push(node.word);
    node.word = undefined;

    // No word has this character, so the path cannot come back here.
    board[row][column] = '#';
    explore(row - 1, column, node);
    explore(row + 1, column, node);
    explore(row, column - 1, node);
    explore(row, column + 1, node);
    board[row][column] = letter;

    if (node.children.size === 0) parent.children.delete(letter);
  }

  for (let row = 0; row < board.length; row++) {
    for (let column = 0; column < board[row].length; column++) explore(row, column, root);
  }
  return found;
}

class TrieNode {
  readonly children = new Map<string, TrieNode>();
  /** The word that ends here, until it is found. */
  word: string | undefined;
}

function buildTrie(words: string[]): TrieNode {
  const root = new TrieNode();
  for (const word of words) {
    let node = root;
    for (const letter of word) {
      if (!node.children.has(letter)) node.children.set(letter, new TrieNode());
      node = node.children.get(letter)!;
    }
    node.word = word;
  }
  return root;
}
