import { anyOrder, array, int, LOWERCASE, repeated, spec, string } from 'interview-kata/spec';

/**
 * Each word has the same polynomial hash as "mmmmmmmm". The rows are for the moduli 2^32, 10^9 + 7
 * and 10^9 + 9. The columns are for the bases 26, 27, 29, 31, 33, 37, 101 and 131.
 */
// prettier-ignore
const HASH_TWINS = [
  'sjkvwnou', 'rknjivqg', 'pmcfodib', 'fltonfls', 'frhurhte', 'sllboqcl', 'gnnlrolp', 'nqjhnioo',
  'edpkmbtn', 'ggsnniof', 'gdfhdnpn', 'mnqkgsee', 'ipcesfql', 'koirsnjm', 'ieegqpom', 'stqolidd',
  'siqgnoil', 'ibtrjitl', 'gqsibfol', 'qvlcihgr', 'btgkgfur', 'pgguiohb', 'jmrdbxms', 'oilmmmme',
];

export default spec({
  entry: 'findSubstring',
  params: {
    s: string({ length: [1, 1e4], alphabet: LOWERCASE }),
    words: array(string({ length: [1, 30], alphabet: LOWERCASE }), { length: [1, 5000] }),
  },
  rules: {
    'all words have the same length': ({ words }) =>
      words.every((word) => word.length === words[0].length),
  },
  returns: array(int()),
  check: anyOrder(),
  edges: {
    'one letter': 's = "a", words = ["a"] => [0]',
    'the words are longer than s': 's = "ab", words = ["ab","ab"] => []',
    'a match starts at an odd index': 's = "xabcd", words = ["cd","ab"] => [1]',
    'matches overlap': 's = "aaaaaa", words = ["aa","aa"] => [0,1,2]',
    'the right words in the wrong numbers': 's = "abb", words = ["a","a","b"] => []',
    'the right letters in the wrong words': 's = "acbd", words = ["ab","cd"] => []',
    'another word comes between': 's = "abxxcd", words = ["ab","cd"] => []',
    'constructor is a word like any other': 's = "aconstructor", words = ["constructor"] => [1]',
    'constructor is not among the words':
      's = "constructorabcdefghijk", words = ["abcdefghijk"] => [11]',
    'different words have the same hash': {
      input: { s: HASH_TWINS.join(''), words: ['mmmmmmmm'] },
      output: [],
    },
    'different words have the same hash, read from the right': {
      input: { s: [...HASH_TWINS.join('')].reverse().join(''), words: ['mmmmmmmm'] },
      output: [],
    },
  },
  random(random) {
    // A plain object inherits the key "constructor", so some cases use it, in or out of `words`.
    const usesInheritedKey = random.chance(0.15);
    const width = random.int(1, 3);
    const word = (): string =>
      usesInheritedKey
        ? random.pick(['constructor', 'abcdefghijk'])
        : random.word(width, LOWERCASE);
    const words = random.array(random.length(1, 5), word);
    const piece = (): string =>
      random.pick([
        random.shuffle(words).join(''),
        random.pick(words),
        word(),
        random.word(random.int(1, 3), LOWERCASE),
      ]);
    return { s: random.array(random.int(1, 6), piece).join(''), words };
  },
  large: {
    'half of the indices match': () => ({ s: 'a'.repeat(1e4), words: repeated(5000, 'a') }),
    'every window just misses': () => ({
      s: 'a'.repeat(1e4),
      words: [...repeated(999, 'aa'), 'ab'],
    }),
    'many long words'(random) {
      const words = random.array(300, () => random.string(30, LOWERCASE));
      return { s: `x${random.shuffle(words).join('')}${words[0]}`, words };
    },
    // A hash that is rounded, or that shifts its oldest letters out, misses one of these changes.
    'long words that differ in one letter'(random) {
      const word = random.string(30, 'abc');
      const changed = [...word].map((_, i) => `${word.slice(0, i)}d${word.slice(i + 1)}`);
      return { s: changed.join('') + word, words: [word] };
    },
  },
  slowReferences: ['solution1'],
  growth: {
    n: 's.length, with n / 4 words of two letters',
    target: 'n',
    input: (n) => ({ s: 'a'.repeat(n), words: repeated(n >> 2, 'aa') }),
  },
});
