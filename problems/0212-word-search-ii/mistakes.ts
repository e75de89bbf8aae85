import { mistakes } from 'interview-kata/spec';

const STEPS = [
  [0, 1],
  [1, 0],
  [0, -1],
  [-1, 0],
];

function prefixesOf(words: string[]): Set<string> {
  return new Set(words.flatMap((word) => [...word].map((_, index) => word.slice(0, index + 1))));
}

function cellsOf(board: string[][]): number[][] {
  return board.flatMap((letters, row) => letters.map((_, column) => [row, column]));
}

function listsEveryPath(board: string[][], words: string[]): string[] {
  const prefixes = prefixesOf(words);
  const found: string[] = [];
  function explore(row: number, column: number, before: string): void {
    const letter = board[row]?.[column] ?? '#';
    const path = before + letter;
    if (!prefixes.has(path)) return;
    if (words.includes(path)) found.push(path);
    board[row][column] = '#';
    for (const [down, across] of STEPS) explore(row + down, column + across, path);
    board[row][column] = letter;
  }
  for (const [row, column] of cellsOf(board)) explore(row, column, '');
  return found;
}

function stopsAtAWord(board: string[][], words: string[]): string[] {
  const prefixes = prefixesOf(words);
  const found = new Set<string>();
  function explore(row: number, column: number, before: string): void {
    const letter = board[row]?.[column] ?? '#';
    const path = before + letter;
    if (!prefixes.has(path)) return;
    if (words.includes(path)) {
      found.add(path);
      return;
    }
    board[row][column] = '#';
    for (const [down, across] of STEPS) explore(row + down, column + across, path);
    board[row][column] = letter;
  }
  for (const [row, column] of cellsOf(board)) explore(row, column, '');
  return [...found];
}

function reusesCells(board: string[][], words: string[]): string[] {
  function traces(rest: string, row: number, column: number): boolean {
    if (rest === '') return true;
    if (board[row]?.[column] !== rest[0]) return false;
    return STEPS.some(([down, across]) => traces(rest.slice(1), row + down, column + across));
  }
  return words.filter((word) => cellsOf(board).some(([row, column]) => traces(word, row, column)));
}

function searchesWordByWord(board: string[][], words: string[]): string[] {
  function traces(rest: string, row: number, column: number): boolean {
    if (rest === '') return true;
    if (board[row]?.[column] !== rest[0]) return false;
    board[row][column] = '#';
    const isFound = STEPS.some(([down, across]) =>
      traces(rest.slice(1), row + down, column + across),
    );
    board[row][column] = rest[0];
    return isFound;
  }
  return words.filter((word) => cellsOf(board).some(([row, column]) => traces(word, row, column)));
}

function noticesAWordLate(board: string[][], words: string[]): string[] {
  const prefixes = prefixesOf(words);
  const found = new Set<string>();
  function explore(row: number, column: number, before: string): void {
    const letter = board[row]?.[column] ?? '#';
    if (letter === '#') return;
    if (words.includes(before)) found.add(before);
    const path = before + letter;
    if (!prefixes.has(path)) return;
    board[row][column] = '#';
    for (const [down, across] of STEPS) explore(row + down, column + across, path);
    board[row][column] = letter;
  }
  for (const [row, column] of cellsOf(board)) explore(row, column, '');
  return [...found];
}

export default mistakes([
  {
    flaw: 'lists a word once for every path that spells it',
    verdict: 'wrong-answer',
    solution: listsEveryPath,
  },
  {
    flaw: 'stops at the first word on a path, and so misses longer words that begin with it',
    verdict: 'wrong-answer',
    solution: stopsAtAWord,
  },
  { flaw: 'lets a word use a cell more than once', verdict: 'wrong-answer', solution: reusesCells },
  {
    flaw: 'searches the board afresh for every word',
    verdict: 'time-limit',
    solution: searchesWordByWord,
  },
  {
    flaw: 'misses a word whose last cell has no unused neighbour to step on to',
    verdict: 'wrong-answer',
    solution: noticesAWordLate,
  },
]);
