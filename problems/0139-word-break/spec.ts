import { array, boolean, LOWERCASE, range, spec, string, withEdits } from 'interview-kata/spec';

const RUNS_OF_A = range(20, 1).map((length) => 'a'.repeat(length));

export default spec({
  entry: 'wordBreak',
  params: {
    s: string({ length: [1, 300], alphabet: LOWERCASE }),
    wordDict: array(string({ length: [1, 20], alphabet: LOWERCASE }), {
      length: [1, 1000],
      unique: true,
    }),
  },
  returns: boolean(),
  edges: {
    'one letter is one word': 's = "a", wordDict = ["a"] => true',
    'the only word is too long': 's = "a", wordDict = ["aa"] => false',
    'the longest word first is a dead end': 's = "aaaa", wordDict = ["aa","aaa"] => true',
    'the shortest word first is a dead end': 's = "abc", wordDict = ["a","ab","c"] => true',
    'both greedy choices are dead ends': 's = "abcd", wordDict = ["a","ab","abc","cd"] => true',
    'a word cannot wrap around another': 's = "cabd", wordDict = ["ab","cd"] => false',
    'words cannot overlap': 's = "aba", wordDict = ["ab","ba"] => false',
    'a key that every object has is no word':
      's = "constructor", wordDict = ["abcdefghijk"] => false',
    'that key can be a word': 's = "constructor", wordDict = ["constructor"] => true',
    'the longest word allowed':
      's = "abcdefghijklmnopqrstu", wordDict = ["abcdefghijklmnopqrst","u"] => true',
  },
  random(random) {
    const letters = random.string(random.int(2, 4), LOWERCASE);
    const words = random.array(random.length(2, 10), () =>
      random.string(random.int(1, 5), letters),
    );
    const sentence = random.array(random.length(1, 8), () => random.pick(words)).join('');
    const s = withEdits(sentence, random.pick([0, 0, 1, 1, 2]), letters, random);
    // A word that spans a cut lures a greedy search off the right path.
    const start = random.int(0, sentence.length - 1);
    const lure = sentence.slice(start, start + random.int(2, 7));
    return { s, wordDict: random.shuffle([...new Set([...words, lure])]) };
  },
  large: {
    'every letter is in some word, but the middle cannot be covered': () => ({
      s: `${'a'.repeat(150)}b${'a'.repeat(149)}`,
      wordDict: [...RUNS_OF_A, 'bb'],
    }),
    'only the last word in the list starts the right way': () => ({
      s: `b${'a'.repeat(19)}${'a'.repeat(279)}c`,
      wordDict: ['ba', ...range(9, 2, 2).map((length) => 'a'.repeat(length)), 'c', 'baa'],
    }),
    'a thousand long words': (random) => {
      const wordDict = range(1000).map(
        (index) =>
          random.string(17, 'ab') +
          [...String(index).padStart(3, '0')].map((digit) => LOWERCASE[Number(digit)]).join(''),
      );
      return { s: random.array(15, () => random.pick(wordDict)).join(''), wordDict };
    },
  },
  growth: {
    n: 's.length',
    target: 'n',
    // The usual table makes O(n²) lookups, and each copies a part of the string.
    expected: 'n^3',
    input: (n) => ({ s: `${'a'.repeat(n - 1)}b`, wordDict: RUNS_OF_A.slice(0, 5) }),
  },
});
