import {
  anyOrder,
  array,
  char,
  charGrid,
  grid,
  gridOf,
  LOWERCASE,
  nthWord,
  type Random,
  range,
  spec,
  string,
} from 'interview-kata/spec';

type Input = { board: string[][]; words: string[] };

const STEPS = [
  [0, 1],
  [1, 0],
  [0, -1],
  [-1, 0],
];
const DIAGONALS = [
  [1, 1],
  [1, -1],
  [-1, 1],
  [-1, -1],
];

/** The letters of a random walk. It obeys the rules, or breaks the one that `cheat` names. */
function walk(
  board: string[][],
  length: number,
  random: Random,
  cheat?: 'reuse' | 'diagonal' | 'wrap',
): string {
  const [rows, columns] = [board.length, board[0].length];
  const steps = cheat === 'diagonal' ? [...STEPS, ...DIAGONALS] : STEPS;
  const path = [[random.int(0, rows - 1), random.int(0, columns - 1)]];
  while (path.length < length) {
    const [row, column] = path[path.length - 1];
    const choices = steps
      .map(([down, across]) => [row + down, column + across])
      .map(([r, c]) => (cheat === 'wrap' ? [(r + rows) % rows, (c + columns) % columns] : [r, c]))
      .filter(([r, c]) => board[r]?.[c] !== undefined)
      .filter(([r, c]) => cheat === 'reuse' || !path.some((it) => it[0] === r && it[1] === c));
    if (choices.length === 0) break;
    path.push(random.pick(choices));
  }
  return path.map(([row, column]) => board[row][column]).join('');
}

function plantedWords(random: Random): Input {
  const side = (): number => random.int(1, random.size > 10 ? 5 : 3);
  const board = gridOf(side(), side(), () => random.word(1, LOWERCASE));
  const words = random.array(random.length(1, 12), () => {
    const cheat = random.pick([undefined, undefined, 'reuse', 'diagonal', 'wrap'] as const);
    const word = walk(board, random.int(1, 8), random, cheat);
    const prefix = word.slice(0, random.int(1, word.length));
    const letter = random.word(1, LOWERCASE);
    return random.pick([[word], [word], [word, prefix], [word, prefix + letter], [word + letter]]);
  });
  return { board, words: random.shuffle([...new Set(words.flat())]) };
}

/** Words that all begin with a run of `a`, on a board of `a` with the other letters at its foot. */
function sharedBeginning(count: number, run: number, side: number): Input {
  const others = LOWERCASE.slice(1);
  const firstOther = side * side - others.length;
  return {
    board: gridOf(side, side, (row, column) => others[row * side + column - firstOther] ?? 'a'),
    // The endings start at `baa`: a longer run of `a` would strain the usual trie too.
    words: range(count, 26 ** 2).map((index) => 'a'.repeat(run) + nthWord(index, 3)),
  };
}

export default spec({
  entry: 'findWords',
  params: {
    board: grid(char(LOWERCASE), { rows: [1, 12], columns: [1, 12] }),
    words: array(string({ length: [1, 10], alphabet: LOWERCASE }), {
      length: [1, 3e4],
      unique: true,
    }),
  },
  returns: array(string()),
  check: anyOrder(),
  edges: {
    'one cell, with no neighbour to step to': 'board = [["a"]], words = ["a","aa"] => ["a"]',
    'two paths spell one word': 'board = [["a","b","a"]], words = ["ab"] => ["ab"]',
    'a word goes on from another': 'board = [["a","b","c"]], words = ["ab","abc"] => ["ab","abc"]',
    'a found word has a longer one elsewhere':
      'board = [["a","b","x","a","b","c"]], words = ["abc","ab"] => ["ab","abc"]',
    'a cell is not used twice':
      'board = [["a","b"],["d","c"]], words = ["aba","abcda","abcd"] => ["abcd"]',
    'two words share their cells': 'board = [["a"],["z"]], words = ["az","za"] => ["az","za"]',
    'no diagonal steps and no wrapping round':
      'board = [["a","b","c"],["d","e","f"]], words = ["ae","ac","cd"] => []',
    'a dead end frees its cells':
      'board = [["a","a"],["a","b"]], words = ["aaab","aaba"] => ["aaab","aaba"]',
    'more cells than a bit mask has bits': {
      input: {
        board: charGrid('axxxxxxx', 'bxxxxxxx', 'cxxxxxxx', 'dxxxxxxx', 'exxxxxxx'),
        words: ['abcde'],
      },
      output: ['abcde'],
    },
  },
  random: plantedWords,
  large: {
    'thousands of words share a beginning that is everywhere': () => sharedBeginning(16_000, 7, 12),
    'the most words': (random) => {
      const board = gridOf(12, 12, () => random.pick(LOWERCASE));
      const planted = random.array(300, () => walk(board, random.int(5, 10), random));
      const fillers = range(3e4).map((index) => nthWord(index * 15, 4));
      return { board, words: random.shuffle([...new Set([...planted, ...fillers])].slice(0, 3e4)) };
    },
    'every path spells a word': () => ({
      board: gridOf(5, 5, () => 'a'),
      words: range(10, 1).map((length) => 'a'.repeat(length)),
    }),
  },
  slowReferences: ['solution1'],
  growth: {
    n: 'words.length',
    target: 'n',
    input: (n) => sharedBeginning(n, 2, 6),
    sizes: [512, 16_384],
  },
});
