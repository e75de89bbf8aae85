import { array, int, LETTERS, PRINTABLE, repeated, spec, string } from 'interview-kata/spec';

const ALPHABET = PRINTABLE.replace(/[ \d]/g, '');

export default spec({
  entry: 'fullJustify',
  params: {
    words: array(string({ length: [1, 20], alphabet: ALPHABET }), { length: [1, 300] }),
    maxWidth: int(1, 100),
  },
  rules: {
    'no word is longer than maxWidth': ({ words, maxWidth }) =>
      words.every((word) => word.length <= maxWidth),
  },
  returns: array(string()),
  edges: {
    'one word': 'words = ["a"], maxWidth = 3 => ["a  "]',
    'the narrowest lines': 'words = ["a","b"], maxWidth = 1 => ["a","b"]',
    'the only line is the last line': 'words = ["a","b"], maxWidth = 5 => ["a b  "]',
    'the words fit exactly': 'words = ["ab","cd","ef","gh"], maxWidth = 5 => ["ab cd","ef gh"]',
    'the letters fit, but the space does not':
      'words = ["ab","cd"], maxWidth = 4 => ["ab  ","cd  "]',
    'two spaces are left over for three gaps':
      'words = ["a","b","c","d","ef"], maxWidth = 9 => ["a  b  c d","ef       "]',
    'the last word also ends an earlier line':
      'words = ["a","b","a","b"], maxWidth = 4 => ["a  b","a b "]',
    'symbols are ordinary characters':
      'words = ["$&",",","-.-"], maxWidth = 5 => ["$&  ,","-.-  "]',
  },
  random(random) {
    const maxWidth = random.int(1, random.chance(0.8) ? 24 : 100);
    const longest = Math.min(maxWidth, random.pick([2, 4, 8, 20]));
    const alphabet = random.chance(0.8) ? LETTERS : ALPHABET;
    const word = (): string => random.word(random.int(1, longest), alphabet);
    return { words: random.array(random.length(2, 40), word), maxWidth };
  },
  large: {
    'as many words on a line as possible': () => ({ words: repeated(300, 'a'), maxWidth: 100 }),
    'each word fills a line': () => ({ words: repeated(300, 'a'.repeat(20)), maxWidth: 20 }),
    'words of every length': (random) => ({
      words: random.array(300, () => random.string(random.int(1, 20), ALPHABET)),
      maxWidth: 100,
    }),
  },
  growth: {
    n: 'words.length',
    target: 'n',
    input: (n) => ({ words: repeated(n, 'abc'), maxWidth: 17 }),
  },
});
