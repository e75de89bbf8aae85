import {
  int,
  INT32_MAX,
  LETTERS,
  LOWERCASE,
  type Random,
  repeated,
  spec,
  string,
  withEdits,
} from 'interview-kata/spec';

const text = string({ length: [1, 1000], alphabet: LETTERS });

function countWays(s: string, t: string): number {
  const ways = [1, ...repeated(t.length, 0)];
  for (const letter of s) {
    for (let j = t.length; j >= 1; j--) if (t[j - 1] === letter) ways[j] += ways[j - 1];
  }
  return ways[t.length];
}

/**
 * Many ways, spread over indices of one, two and three digits. A memo whose keys can collide, such
 * as two indices joined with no separator, miscounts them.
 */
function scatteredWays(length: number, alphabet: string, random: Random): { s: string; t: string } {
  const t = random.string(14, alphabet);
  // The copies of t let a search get deep into t at once, from either end of s.
  return { s: t + random.string(length - 2 * t.length, alphabet) + t, t };
}

export default spec({
  entry: 'numDistinct',
  params: { s: text, t: text },
  returns: int(),
  rules: { 'the answer is at most 2^31 - 1': ({ s, t }) => countWays(s, t) <= INT32_MAX },
  edges: {
    'equal strings': 's = "a", t = "a" => 1',
    'one letter cannot fill two places': 's = "a", t = "aa" => 0',
    'case matters': 's = "aA", t = "A" => 1',
    'order matters': 's = "ba", t = "ab" => 0',
    'any two of four': 's = "aaaa", t = "aa" => 6',
  },
  random(random) {
    const s = random.word(random.length(1, 25), LETTERS);
    const kept = [...s].filter(() => random.chance(0.4)).join('');
    return { s, t: withEdits(kept, random.pick([0, 0, 1]), s, random) };
  },
  large: {
    'huge counts, and the last letter is missing': () => ({
      s: 'a'.repeat(1000),
      t: 'a'.repeat(149) + 'b',
    }),
    'huge counts, and the first letter is missing': () => ({
      s: 'a'.repeat(1000),
      t: 'b' + 'a'.repeat(149),
    }),
    'long equal strings': () => ({ s: 'ab'.repeat(250), t: 'ab'.repeat(250) }),
    't is the longest, and cannot fit': () => ({ s: 'ab'.repeat(100), t: 'ab'.repeat(500) }),
    'two billion ways': () => ({ s: 'a'.repeat(477), t: 'aaaa' }),
    'ways scattered over lowercase letters': (random) => scatteredWays(200, LOWERCASE, random),
    'ways scattered over letters of both cases': (random) => scatteredWays(400, LETTERS, random),
  },
  growth: {
    n: 's.length, with t half as long',
    target: 'n^2',
    input: (n) => ({ s: 'a'.repeat(n), t: `${'a'.repeat(n / 4)}b${'a'.repeat(n / 4)}` }),
    sizes: [16, 1000],
  },
});
