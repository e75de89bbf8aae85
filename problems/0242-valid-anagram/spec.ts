import { anagramOf, boolean, LOWERCASE, type Random, spec, string } from 'interview-kata/spec';

const word = string({ length: [1, 5e4], alphabet: LOWERCASE });

function anagrams(length: number, random: Random): { s: string; t: string } {
  const s = random.string(length, LOWERCASE);
  return { s, t: anagramOf(s, random) };
}

export default spec({
  entry: 'isAnagram',
  params: { s: word, t: word },
  returns: boolean(),
  examples: [
    { input: { s: 'anagram', t: 'nagaram' }, output: true },
    { input: { s: 'rat', t: 'car' }, output: false },
  ],
  edges: {
    'a string is its own anagram': { input: { s: 'z', t: 'z' }, output: true },
    's has a letter over': { input: { s: 'ab', t: 'a' }, output: false },
    't has a letter over': { input: { s: 'a', t: 'ab' }, output: false },
    'the same letters in other amounts': { input: { s: 'aab', t: 'abb' }, output: false },
    'equal sums and XORs of letter codes': { input: { s: 'ggii', t: 'eekk' }, output: false },
    'equal sums of squared letter codes': { input: { s: 'aef', t: 'bcg' }, output: false },
    'counts of 1 and 11 are not counts of 11 and 1': {
      input: { s: 'abbbbbbbbbbb', t: 'aaaaaaaaaaab' },
      output: false,
    },
    'only the ends of the alphabet differ': { input: { s: 'ma', t: 'mz' }, output: false },
    'a count of 256 does not fit in a byte': {
      input: { s: 'a'.repeat(256), t: 'b'.repeat(256) },
      output: false,
    },
  },
  random(random) {
    const s = random.word(random.length(1, 40), LOWERCASE);
    const nearMisses = [
      s.slice(1),
      s + random.pick(s),
      s.slice(1) + random.pick(s),
      s.slice(1) + random.pick(LOWERCASE),
    ];
    return { s, t: anagramOf(random.chance(0.35) ? s : random.pick(nearMisses), random) };
  },
  large: {
    'the longest anagrams': (random) => anagrams(5e4, random),
    'one letter differs, at the very end': (random) => {
      const { s, t } = anagrams(49_999, random);
      return { s: `${s}y`, t: `${t}z` };
    },
    'each match is far away': () => ({
      s: 'a'.repeat(25_000) + 'b'.repeat(25_000),
      t: 'b'.repeat(25_000) + 'a'.repeat(25_000),
    }),
  },
  growth: { n: 's.length', target: 'n', input: anagrams },
});
