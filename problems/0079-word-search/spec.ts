import {
  boolean,
  char,
  charGrid,
  grid,
  gridOf,
  gridSize,
  LETTERS,
  type Random,
  spec,
  string,
} from 'interview-kata/spec';

const LARGEST_BOARD = charGrid('abcdef', 'ghijkl', 'mnopqr', 'stuvwx', 'yzABCD', 'EFGHIJ');
const STEPS = [
  [-1, 0],
  [1, 0],
  [0, -1],
  [0, 1],
];

/** The letters along a random walk, which ends early if it is boxed in. */
function walk(board: string[][], length: number, mayRevisit: boolean, random: Random): string {
  const free = board.map((line) => line.map(() => true));
  let options = [[random.int(0, board.length - 1), random.int(0, board[0].length - 1)]];
  let word = '';
  while (word.length < length && options.length > 0) {
    const [row, column] = random.pick(options);
    word += board[row][column];
    free[row][column] = mayRevisit;
    options = STEPS.map(([down, right]) => [row + down, column + right]).filter(
      ([r, c]) => free[r]?.[c],
    );
  }
  return word;
}

/** Every letter is there often enough, but the two Bs are apart, so each trace fails late. */
function failsLate(side: number, length: number): { board: string[][]; word: string } {
  const isB = (row: number, column: number): boolean => row === column && row % (side - 1) === 0;
  return {
    board: gridOf(side, side, (row, column) => (isB(row, column) ? 'B' : 'A')),
    word: `${'A'.repeat(length - 3)}BBA`,
  };
}

export default spec({
  entry: 'exist',
  params: {
    board: grid(char(LETTERS), { rows: [1, 6], columns: [1, 6] }),
    word: string({ length: [1, 15], alphabet: LETTERS }),
  },
  returns: boolean(),
  edges: {
    'one cell has no neighbour to step to': 'board = [["a"]], word = "a" => true',
    'capitals are different letters': 'board = [["a"]], word = "A" => false',
    'the word is longer than the board': 'board = [["a","a"]], word = "aaa" => false',
    'a loop may not close on its start':
      'board = [["a","b","x"],["d","c","a"]], word = "abcda" => false',
    'no step is diagonal': { input: { board: charGrid('ab', 'cd'), word: 'ad' }, output: false },
    'no step wraps round the board': 'board = [["a","b","c"],["d","e","f"]], word = "cd" => false',
    'a trace may not branch': { input: { board: charGrid('cab'), word: 'abc' }, output: false },
    'a failed start frees its cells': 'board = [["b","a","a"]], word = "aab" => true',
    'only one way round works':
      'board = [["A","B","C","E"],["S","F","E","S"],["A","D","E","E"]], word = "ABCESEEEFS" => true',
    'the word fills the board':
      'board = [["a","b","c"],["h","i","d"],["g","f","e"]], word = "ihgfedcba" => true',
    'X is a letter, not a mark': { input: { board: charGrid('abcX'), word: 'abX' }, output: false },
    'x is a letter, not a mark': { input: { board: charGrid('abcx'), word: 'abx' }, output: false },
    // Counting by rows, G is 32 cells after a. Counting by columns, r is.
    '36 cells do not fit in a 32-bit mask': {
      input: { board: LARGEST_BOARD, word: 'GFEysmgabcdeflr' },
      output: true,
    },
  },
  random(random) {
    const letters = random.pick(['ab', 'ab', 'aab', 'abc', 'aAzZ', LETTERS]);
    const board = gridOf(...gridSize(6, random), () => random.pick(letters));
    const word = [...walk(board, random.length(3, 15), random.chance(0.4), random)];
    if (random.chance(0.35)) word[random.int(0, word.length - 1)] = random.pick(letters);
    return { board, word: word.join('') };
  },
  // A late failure at both bounds at once takes plain backtracking about the whole time limit.
  large: {
    'the largest board fails late': () => failsLate(6, 11),
    'the longest word fails late': () => failsLate(4, 15),
    'the longest word winds through the largest board': () => ({
      board: LARGEST_BOARD,
      word: 'JIHGFEyzABCDxwv',
    }),
    'only the last step is missing': () => ({
      board: LARGEST_BOARD,
      word: 'abcdeflkjihgmnp',
    }),
  },
  growth: {
    n: 'word.length',
    target: 'exponential',
    input: (n) => failsLate(6, n),
    sizes: [10, 30],
  },
});
