import { int, LOWERCASE, spec, string, withEdits } from 'interview-kata/spec';

const word = string({ length: [0, 500], alphabet: LOWERCASE });

export default spec({
  entry: 'minDistance',
  params: { word1: word, word2: word },
  returns: int(),
  examples: [
    { input: { word1: 'horse', word2: 'ros' }, output: 3 },
    { input: { word1: 'intention', word2: 'execution' }, output: 5 },
  ],
  edges: {
    'both words are empty': { input: { word1: '', word2: '' }, output: 0 },
    'only insertions': { input: { word1: '', word2: 'abc' }, output: 3 },
    'only deletions': { input: { word1: 'abc', word2: '' }, output: 3 },
    'equal words': { input: { word1: 'abc', word2: 'abc' }, output: 0 },
    'a replacement is one edit': { input: { word1: 'a', word2: 'b' }, output: 1 },
    'a swap is two edits': { input: { word1: 'ab', word2: 'ba' }, output: 2 },
    'a shift beats replacing everything': { input: { word1: 'abcd', word2: 'bcde' }, output: 2 },
    'one letter cannot match twice': { input: { word1: 'aa', word2: 'a' }, output: 1 },
    'a shared letter is not always worth keeping': {
      input: { word1: 'abc', word2: 'cde' },
      output: 3,
    },
    'a name that every object has': {
      input: { word1: 'constructor', word2: 'construct' },
      output: 2,
    },
  },
  random(random, draw) {
    const { word1, word2 } = draw();
    if (random.chance(0.5)) return { word1, word2 };
    return { word1, word2: withEdits(word1, random.int(1, 5), word1 + word2 || LOWERCASE, random) };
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
