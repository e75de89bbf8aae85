import { int, LOWERCASE, spec, string, withEdits } from 'interview-kata/spec';

const word = string({ length: [0, 500], alphabet: LOWERCASE });

export default spec({
  entry: 'minDistance',
  params: { word1: word, word2: word },
  returns: int(),
  edges: {
    'both words are empty': 'word1 = "", word2 = "" => 0',
    'only insertions': 'word1 = "", word2 = "abc" => 3',
    'only deletions': 'word1 = "abc", word2 = "" => 3',
    'equal words': 'word1 = "abc", word2 = "abc" => 0',
    'a replacement is one edit': 'word1 = "a", word2 = "b" => 1',
    'a swap is two edits': 'word1 = "ab", word2 = "ba" => 2',
    'a shift beats replacing everything': 'word1 = "abcd", word2 = "bcde" => 2',
    'one letter cannot match twice': 'word1 = "aa", word2 = "a" => 1',
    'a shared letter is not always worth keeping': 'word1 = "abc", word2 = "cde" => 3',
    'a name that every object has': 'word1 = "constructor", word2 = "construct" => 2',
  },
  large: {
    'unrelated words': (random) => ({
      word1: random.string(500, LOWERCASE),
      word2: random.string(300, LOWERCASE),
    }),
    'no letter in common': () => ({ word1: 'a'.repeat(200), word2: 'b'.repeat(500) }),
    'long words a few edits apart': (random) => {
      const word1 = random.string(500, 'ab');
      return { word1, word2: withEdits(word1, 40, 'ab', random).slice(0, 500) };
    },
  },
  growth: {
    n: 'the length of each word',
    target: 'n^2',
    input: (n, random) => ({
      word1: random.string(n, LOWERCASE),
      word2: random.string(n, LOWERCASE),
    }),
    sizes: [16, 2048],
  },
});
