import {
  boolean,
  type Call,
  classSpec,
  LOWERCASE,
  type Random,
  relativeOf,
  string,
} from 'interview-kata/spec';

const MAX_LENGTH = 2000;

const text = string({ length: [1, MAX_LENGTH], alphabet: LOWERCASE });

/** Inserts the words, then asks about strings that are near them. */
function insertsThenQueries(words: string[], queries: number, random: Random): Call[] {
  const query = (): Call => [
    random.pick(['search', 'startsWith']),
    relativeOf(random.pick(words), MAX_LENGTH, random),
  ];
  return [
    ['Trie'],
    ...words.map((word): Call => ['insert', word]),
    ...random.array(queries, query),
  ];
}

function shortWords(count: number, random: Random): string[] {
  return random.array(count, () => random.string(random.int(4, 8), LOWERCASE));
}

export default classSpec({
  entry: 'Trie',
  otherEntries: ['PrefixTree'],
  methods: {
    insert: { params: { word: text } },
    search: { params: { word: text }, returns: boolean() },
    startsWith: { params: { prefix: text }, returns: boolean() },
  },
  maxCalls: 3e4,
  edges: {
    'an empty trie holds nothing':
      '["Trie","search","startsWith"] [[],["a"],["a"]] => [null,false,false]',
    'a word begins with itself, but not with more':
      '["Trie","insert","startsWith","startsWith"] [[],["az"],["az"],["aza"]] => [null,null,true,false]',
    'a longer word keeps the shorter one':
      '["Trie","insert","insert","search"] [[],["a"],["ab"],["a"]] => [null,null,null,true]',
    'a shorter word keeps the longer one':
      '["Trie","insert","insert","search"] [[],["ab"],["a"],["ab"]] => [null,null,null,true]',
    'a word is inserted twice':
      '["Trie","insert","insert","search"] [[],["a"],["a"],["a"]] => [null,null,null,true]',
    'the end of a word is no prefix':
      '["Trie","insert","startsWith"] [[],["ab"],["b"]] => [null,null,false]',
    'a query stores nothing':
      '["Trie","search","startsWith","startsWith"] [[],["ab"],["a"],["a"]] => [null,false,false,false]',
    '"constructor" is a word like any other':
      '["Trie","search","startsWith","insert","search"] [[],["constructor"],["constructor"],["constructor"],["constructor"]] => [null,false,false,null,true]',
  },
  // The most calls and the longest words come apart: together they need gigabytes of nodes.
  large: {
    'the most calls': (random) => insertsThenQueries(shortWords(2000, random), 28_000, random),
    'the longest words': (random) =>
      insertsThenQueries(
        random.array(12, () => random.string(MAX_LENGTH, LOWERCASE)),
        100,
        random,
      ),
    'long words that differ only at the end': (random) =>
      insertsThenQueries(
        [...'abcdefghij'].map((last) => 'a'.repeat(MAX_LENGTH - 1) + last),
        100,
        random,
      ),
  },
  growth: {
    n: 'the number of calls',
    target: 'n',
    input: (n, random) => insertsThenQueries(shortWords(n >> 1, random), n >> 1, random),
    sizes: [16, 16_384],
  },
});
