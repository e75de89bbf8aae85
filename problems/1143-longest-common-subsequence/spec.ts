import { int, LOWERCASE, spec, string, withEdits } from 'interview-kata/spec';

const text = string({ length: [1, 1000], alphabet: LOWERCASE });

export default spec({
  entry: 'longestCommonSubsequence',
  params: { text1: text, text2: text },
  returns: int(),
  edges: {
    'one letter each': 'text1 = "a", text2 = "a" => 1',
    'order matters': 'text1 = "abc", text2 = "cba" => 1',
    'a letter of text1 matches only once': 'text1 = "a", text2 = "aaa" => 1',
    'a letter of text2 matches only once': 'text1 = "aaa", text2 = "a" => 1',
    'the first match is the wrong one to take': 'text1 = "xabcy", text2 = "yabcx" => 3',
    'both strings have gaps': 'text1 = "axbxc", text2 = "aybyc" => 3',
    'a name that every object has': 'text1 = "constructor", text2 = "tutor" => 5',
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
