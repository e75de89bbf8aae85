import { anagramOf, boolean, LOWERCASE, type Random, spec, string } from 'interview-kata/spec';

const word = string({ length: [1, 5e4], alphabet: LOWERCASE });

function anagrams(length: number, random: Random): { s: string; t: string } {
  const s = random.string(length, LOWERCASE);
  return { s, t: anagramOf(s, random) };
}

function farApart(length: number): { s: string; t: string } {
  const [front, back] = [...'ab'].map((letter) => letter.repeat(Math.ceil(length / 2)));
  return { s: front + back, t: back + front };
}

export default spec({
  entry: 'isAnagram',
  params: { s: word, t: word },
  returns: boolean(),
  edges: {
    'a string is its own anagram': 's = "z", t = "z" => true',
    's has a letter over': 's = "ab", t = "a" => false',
    't has a letter over': 's = "a", t = "ab" => false',
    'the same letters in other amounts': 's = "aab", t = "abb" => false',
    'equal sums and XORs of letter codes': 's = "ggii", t = "eekk" => false',
    'equal sums of squared letter codes': 's = "aef", t = "bcg" => false',
    'counts of 1 and 11 are not counts of 11 and 1':
      's = "abbbbbbbbbbb", t = "aaaaaaaaaaab" => false',
    'only the ends of the alphabet differ': 's = "ma", t = "mz" => false',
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
  // The longest strings differ early, so that crossing letters off a list is accepted.
  large: {
    'long anagrams': (random) => anagrams(25_000, random),
    'one letter differs, at the very end': (random) => {
      const { s, t } = anagrams(25_000, random);
      return { s: `${s}y`, t: `${t}z` };
    },
    'each match is far away': () => farApart(20_000),
    'the longest strings': () => ({ s: `b${'a'.repeat(49_999)}`, t: `c${'a'.repeat(49_999)}` }),
  },
  growth: { n: 's.length', target: 'n', input: farApart },
});
