import {
  anagramOf,
  boolean,
  characters,
  LOWERCASE,
  PRINTABLE,
  type Random,
  spec,
  string,
} from 'interview-kata/spec';

const ASCII = characters(0, 127);
const text = string({ length: [1, 5e4], alphabet: ASCII });

function renamed(s: string, alphabet: string, random: Random): string {
  const replacements = anagramOf(alphabet, random);
  return [...s].map((character) => replacements[alphabet.indexOf(character)]).join('');
}

function isomorphicPair(length: number, random: Random): { s: string; t: string } {
  const s = random.string(length, ASCII);
  return { s, t: renamed(s, ASCII, random) };
}

/**
 * Different letters, then two that repeat. `t` repeats another two, whose positions join to the
 * same digits, as 1, 12 and 11, 2 do. Positions may count from 0 or from 1.
 */
function sameDigits(random: Random): { s: string; t: string } {
  const letters = anagramOf(LOWERCASE, random).slice(0, random.int(16, 26));
  const [first, digit] = [random.int(0, 1), random.int(2, 5)];
  const endingWith = (...positions: number[]): string =>
    letters + positions.map((position) => letters[position - first]).join('');
  return { s: endingWith(1, 10 + digit), t: endingWith(11, digit) };
}

export default spec({
  entry: 'isIsomorphic',
  params: { s: text, t: text },
  rules: { 't.length == s.length': ({ s, t }) => s.length === t.length },
  returns: boolean(),
  edges: {
    'a character is its own replacement': 's = "a", t = "a" => true',
    'two characters swap': 's = "ab", t = "ba" => true',
    'two characters share a replacement': 's = "ab", t = "cc" => false',
    'one character has two replacements': 's = "aa", t = "bc" => false',
    'equal counts in different places': 's = "abab", t = "aabb" => false',
    'only the first character repeats': 's = "aba", t = "cdd" => false',
    'capital and small letters differ': 's = "aA", t = "bb" => false',
    'digits and spaces are characters': 's = "0 0", t = " 1 " => true',
    'the code 0 is a real replacement': { input: { s: 'aa', t: '\0b' }, output: false },
    'the numbers 1, 10 are not 11, 0': 's = "abcdefghijklbk", t = "abcdefghijklla" => false',
  },
  random(random) {
    if (random.chance(0.08)) return sameDigits(random);
    const alphabet = random.pick([LOWERCASE, LOWERCASE, PRINTABLE]);
    const s = random.word(random.length(2, 30), alphabet);
    const t = renamed(s, alphabet, random);
    const [one, another] = [random.pick(t), random.pick(t)];
    const nearMiss = random.pick([
      t.replaceAll(one, another),
      [...t].with(random.int(0, t.length - 1), random.pick([one, random.pick(alphabet)])).join(''),
      anagramOf(t, random),
    ]);
    const other = random.chance(0.25) ? t : nearMiss;
    return random.chance(0.5) ? { s, t: other } : { s: other, t: s };
  },
  // The longest strings repeat one character, so that comparing first indices is accepted.
  large: {
    'every character occurs': (random) => isomorphicPair(1e4, random),
    'the longest strings': () => ({ s: 'a'.repeat(5e4), t: 'b'.repeat(5e4) }),
    'only the last character breaks the rule': () => ({
      s: `${'a'.repeat(49_999)}b`,
      t: 'c'.repeat(5e4),
    }),
  },
  growth: { n: 's.length', target: 'n', input: isomorphicPair },
});
