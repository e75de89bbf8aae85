import { anagramOf, int, LOWERCASE, spec, string, withEdits } from 'interview-kata/spec';

const text = string({ length: [1, 1000], alphabet: LOWERCASE });

export default spec({
  entry: 'longestCommonSubsequence',
  params: { text1: text, text2: text },
  returns: int(),
  examples: [
    { input: { text1: 'abcde', text2: 'ace' }, output: 3 },
    { input: { text1: 'abc', text2: 'abc' }, output: 3 },
    { input: { text1: 'abc', text2: 'def' }, output: 0 },
  ],
  edges: {
    'one letter each': { input: { text1: 'a', text2: 'a' }, output: 1 },
    'order matters': { input: { text1: 'abc', text2: 'cba' }, output: 1 },
    'a letter of text1 matches only once': { input: { text1: 'a', text2: 'aaa' }, output: 1 },
    'a letter of text2 matches only once': { input: { text1: 'aaa', text2: 'a' }, output: 1 },
    'the first match is the wrong one to take': {
      input: { text1: 'xabcy', text2: 'yabcx' },
      output: 3,
    },
    'both strings have gaps': { input: { text1: 'axbxc', text2: 'aybyc' }, output: 3 },
    'a name that every object has': { input: { text1: 'constructor', text2: 'tutor' }, output: 5 },
  },
  random(random, draw) {
    const { text1, text2 } = draw();
    const edited = withEdits(text1, random.int(1, 5), text1 + text2, random);
    return { text1, text2: random.pick([text2, text2, edited, anagramOf(text1, random)]) };
  },
  large: {
    'every length is 0, which is falsy': () => ({
      text1: 'a'.repeat(100),
      text2: 'b'.repeat(1000),
    }),
    'unrelated strings': (random) => ({
      text1: random.string(1000, LOWERCASE),
      text2: random.string(150, LOWERCASE),
    }),
    'long strings a few edits apart': (random) => {
      const text1 = random.string(450, 'ab');
      return { text1, text2: withEdits(text1, 30, 'ab', random) };
    },
  },
  growth: {
    n: 'the length of each string',
    target: 'n^2',
    input: (n, random) => ({ text1: random.string(n, 'abcd'), text2: random.string(n, 'abcd') }),
    sizes: [16, 2048],
  },
  slowReferences: ['solution2'],
});
