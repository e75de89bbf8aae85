import { boolean, LOWERCASE, spec, string } from 'interview-kata/spec';

export default spec({
  entry: 'isSubsequence',
  params: {
    s: string({ length: [0, 100], alphabet: LOWERCASE }),
    t: string({ length: [0, 1e4], alphabet: LOWERCASE }),
  },
  returns: boolean(),
  edges: {
    'both are empty': 's = "", t = "" => true',
    'only s is empty': 's = "", t = "a" => true',
    'only t is empty': 's = "a", t = "" => false',
    'equal strings': 's = "ab", t = "ab" => true',
    'the order matters': 's = "ab", t = "ba" => false',
    'a letter cannot be used twice': 's = "aa", t = "ab" => false',
    'the first b is too early': 's = "ab", t = "bab" => true',
    't goes on after the match': 's = "a", t = "aab" => true',
  },
  large: {
    'the match is at the very end': () => ({
      s: 'b'.repeat(100),
      t: 'b'.repeat(100).padStart(1e4, 'a'),
    }),
    'the match is at the very start': () => ({
      s: 'b'.repeat(100),
      t: 'b'.repeat(100).padEnd(1e4, 'a'),
    }),
    'only the last letter is missing': () => ({ s: `${'a'.repeat(99)}b`, t: 'a'.repeat(1e4) }),
    'the letters are spread out': (random) => ({
      s: random.string(100, LOWERCASE),
      t: random.string(1e4, LOWERCASE),
    }),
  },
  growth: {
    n: 't.length',
    target: 'n',
    input: (n) => ({ s: 'bcd', t: 'bcd'.padStart(n, 'a') }),
  },
});
