import { int, spec, string, UPPERCASE } from 'interview-kata/spec';

export default spec({
  entry: 'characterReplacement',
  params: { s: string({ length: [1, 1e5], alphabet: UPPERCASE }), k: int(0, 1e5) },
  rules: { 'k <= s.length': ({ s, k }) => k <= s.length },
  returns: int(),
  edges: {
    'one letter': 's = "Z", k = 0 => 1',
    'no changes are allowed': 's = "ABBBAA", k = 0 => 3',
    'spare changes do not lengthen the string': 's = "AAA", k = 2 => 3',
    'the first letter is the one to change': 's = "ABBB", k = 1 => 4',
    'changes on both sides': 's = "AZZB", k = 2 => 4',
    'the commonest letter is not the best': 's = "ACDAEFAGHABB", k = 1 => 3',
    'the best run comes first': 's = "AABACDE", k = 1 => 4',
    'every letter differs': 's = "ABCDE", k = 2 => 3',
  },
  random(random) {
    const s = random.word(random.length(3, 60), UPPERCASE);
    // With many changes the answer is just the whole string.
    const most = random.chance(0.85) ? Math.ceil(s.length / 4) : s.length;
    return { s, k: random.int(0, most) };
  },
  large: {
    'wide windows': (random) => ({ s: random.string(1e5, 'ABMYZ'), k: 5e4 }),
    'all 26 letters compete': (random) => ({ s: random.string(2e4, UPPERCASE), k: 1000 }),
    'every letter may change': () => ({ s: 'AZ'.repeat(5e4), k: 1e5 }),
    'a long run with no changes': () => ({ s: `A${'Z'.repeat(99_998)}A`, k: 0 }),
  },
  growth: {
    n: 's.length',
    target: 'n',
    input: (n) => ({ s: ''.padEnd(n, 'ABCD'), k: Math.floor(n / 4) }),
  },
  slowReferences: ['solution1'],
});
