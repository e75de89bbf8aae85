import { anagramOf, boolean, LOWERCASE, spec, string } from 'interview-kata/spec';

const text = string({ length: [1, 1e4], alphabet: LOWERCASE });

export default spec({
  entry: 'checkInclusion',
  params: { s1: text, s2: text },
  returns: boolean(),
  edges: {
    'one letter': 's1 = "z", s2 = "z" => true',
    's1 is longer than s2': 's1 = "ab", s2 = "a" => false',
    'the match is at the start': 's1 = "ab", s2 = "bax" => true',
    'the match is at the end': 's1 = "ab", s2 = "xba" => true',
    'the right letters in the wrong numbers': 's1 = "aab", s2 = "abb" => false',
    'the character codes have the same sum': 's1 = "ad", s2 = "bc" => false',
    'a match starts inside a failed one': 's1 = "adc", s2 = "dcda" => true',
  },
  large: {
    'every window just misses': () => ({ s1: `${'a'.repeat(999)}b`, s2: 'a'.repeat(1e4) }),
    'only the last window matches': () => ({
      s1: `z${'a'.repeat(999)}`,
      s2: `${'a'.repeat(9999)}z`,
    }),
    // A run of one letter is quick to sort, so the two cases above do not punish sorting each window.
    'thousands of long windows of mixed letters': (random) => ({
      s1: random.string(5000, LOWERCASE.slice(0, 13)),
      s2: random.string(1e4, LOWERCASE.slice(13)),
    }),
    'the longest permutation'(random) {
      const s1 = random.string(1e4, LOWERCASE);
      return { s1, s2: anagramOf(s1, random) };
    },
  },
  slowReferences: ['solution1'],
  growth: {
    n: 's2.length, with s1 half as long',
    target: 'n',
    input: (n) => ({ s1: `${'a'.repeat(n >> 1)}b`, s2: 'a'.repeat(n) }),
  },
});
