import {
  boolean,
  type Call,
  classSpec,
  LOWERCASE,
  type Random,
  relativeOf,
  string,
} from 'interview-kata/spec';

const MAX_DOTS = 2;
const MAX_LENGTH = 25;

/** `word` with dots at up to two places. */
function withDots(word: string, random: Random): string {
  const characters = [...word];
  for (let dots = random.int(0, MAX_DOTS); dots > 0; dots--) {
    characters[random.int(0, word.length - 1)] = '.';
  }
  return characters.join('');
}

function relatedCalls(random: Random): Call[] {
  const words = [random.word(random.int(1, 5), LOWERCASE)];
  const calls = random.array(random.length(4, 60), (index): Call => {
    const word = random.chance(0.15)
      ? random.word(random.int(1, 5), LOWERCASE)
      : relativeOf(random.pick(words), MAX_LENGTH, random);
    if (!random.chance(index < 2 ? 0.9 : 0.3)) return ['search', withDots(word, random)];
    words.push(word);
    return ['addWord', word];
  });
  return [['WordDictionary'], ...calls];
}

function addsThenSearches(words: string[], patterns: string[]): Call[] {
  return [
    ['WordDictionary'],
    ...words.map((word): Call => ['addWord', word]),
    ...patterns.map((pattern): Call => ['search', pattern]),
  ];
}

/** Words of one length, and patterns that are near them. */
function manyWords(adds: number, searches: number, random: Random): Call[] {
  const words = random.array(adds, () => random.string(6, LOWERCASE));
  const pattern = (): string =>
    withDots(relativeOf(random.pick(words), MAX_LENGTH, random), random);
  return addsThenSearches(words, random.array(searches, pattern));
}

/** Every two-letter start with one long tail, so that two dots make 676 walks to the last letter. */
function everyBranchIsLong(random: Random): Call[] {
  const tail = random.string(22, LOWERCASE);
  const words = [...LOWERCASE].flatMap((a) => [...LOWERCASE].map((b) => `${a}${b}${tail}a`));
  const patterns = random.array(104, (index) => `..${tail}${LOWERCASE[index % 26]}`);
  return addsThenSearches([...words, `zz${tail}z`], patterns);
}

export default classSpec({
  entry: 'WordDictionary',
  methods: {
    addWord: { params: { word: string({ length: [1, MAX_LENGTH], alphabet: LOWERCASE }) } },
    search: {
      params: { word: string({ length: [1, MAX_LENGTH], alphabet: `${LOWERCASE}.` }) },
      returns: boolean(),
    },
  },
  maxCalls: 1e4,
  rules: {
    'a pattern has at most 2 dots': (calls) =>
      calls.slice(1).every(([, word]) => String(word).split('.').length - 1 <= MAX_DOTS),
  },
  edges: {
    'a dot matches nothing in an empty dictionary':
      '["WordDictionary","search"] [[],["."]] => [null,false]',
    'a dot needs a letter':
      '["WordDictionary","addWord","search","search","search"] [[],["a"],["a."],[".a"],["."]] => [null,null,false,false,true]',
    'a part of a word is no match': {
      input: addsThenSearches(['abc'], ['ab', 'a.', '.c']),
      output: [null, null, false, false, false],
    },
    'any branch may be the one that matches': {
      input: addsThenSearches(['ab', 'zc'], ['.b', '.c', '.d']),
      output: [null, null, null, true, true, false],
    },
    'a word ends inside another': {
      input: addsThenSearches(['abc', 'ab'], ['..', 'a..']),
      output: [null, null, null, true, true],
    },
    'a new word changes an earlier answer':
      '["WordDictionary","search","addWord","search"] [[],["a."],["ab"],["a."]] => [null,false,null,true]',
    '"constructor" is a word like any other':
      '["WordDictionary","search","addWord","search"] [[],["constructor"],["constructor"],["c.nstruct.r"]] => [null,false,null,true]',
  },
  random: relatedCalls,
  // The most calls and the costliest searches come apart: together they defeat the usual trie.
  large: {
    'the most calls': (random) => manyWords(2000, 8000, random),
    'two dots open every branch of the longest words': everyBranchIsLong,
  },
  growth: {
    n: 'the number of calls',
    target: 'n',
    // One dot, at the end: earlier ones cost more as the trie fills, which would blur the trend.
    input: (n, random) =>
      addsThenSearches(
        random.array(n >> 1, () => random.string(8, LOWERCASE)),
        random.array(n >> 1, () => `${random.string(7, LOWERCASE)}.`),
      ),
    sizes: [16, 16_384],
  },
});
