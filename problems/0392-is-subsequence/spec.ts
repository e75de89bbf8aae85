import { anagramOf, boolean, LOWERCASE, spec, string, withEdits } from 'interview-kata/spec';

export default spec({
  entry: 'isSubsequence',
  params: {
    s: string({ length: [0, 100], alphabet: LOWERCASE }),
    t: string({ length: [0, 1e4], alphabet: LOWERCASE }),
  },
  returns: boolean(),
  edges: {
    'both are empty': { input: { s: '', t: '' }, output: true },
    'only s is empty': { input: { s: '', t: 'a' }, output: true },
    'only t is empty': { input: { s: 'a', t: '' }, output: false },
    'equal strings': { input: { s: 'ab', t: 'ab' }, output: true },
    'the order matters': { input: { s: 'ab', t: 'ba' }, output: false },
    'a letter cannot be used twice': { input: { s: 'aa', t: 'ab' }, output: false },
    'the first b is too early': { input: { s: 'ab', t: 'bab' }, output: true },
    't goes on after the match': { input: { s: 'a', t: 'aab' }, output: true },
  },
  random(random) {
    const t = random.word(random.length(1, 40), LOWERCASE);
    const kept = [...t].filter(() => random.chance(0.6)).join('');
    const s = random.pick([
      kept,
      anagramOf(kept, random),
      withEdits(kept, 1, t, random),
      withEdits(t, 1, t, random),
      kept + t.slice(-1),
    ]);
    return { s, t };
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
