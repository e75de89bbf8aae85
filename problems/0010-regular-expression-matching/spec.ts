import { boolean, LOWERCASE, type Random, spec, string, withEdits } from 'interview-kata/spec';

/** One star takes ten letters or more, and the others take none, so both positions pass 9. */
function withOneLongRun(random: Random): { s: string; p: string } {
  const letters = [...random.string(random.int(5, 9), 'abcdef')];
  const [run, last] = [random.pick(letters), random.pick('az')];
  const s = run.repeat(random.int(10, 19));
  const p = letters.map((letter) => `${letter}*`).join('');
  return random.chance(0.5) ? { s: s + last, p: `${p}z` } : { s: last + s, p: `z${p}` };
}

export default spec({
  entry: 'isMatch',
  params: {
    s: string({ length: [1, 20], alphabet: LOWERCASE }),
    p: string({ length: [1, 20], alphabet: `${LOWERCASE}.*` }),
  },
  returns: boolean(),
  rules: {
    'every * follows a letter or a dot': ({ p }) => !p.startsWith('*') && !p.includes('**'),
  },
  edges: {
    'a star matches nothing at the start': 's = "b", p = "a*b" => true',
    'stars match nothing at the end': 's = "a", p = "ab*.*" => true',
    'a star must leave a letter': 's = "aa", p = "a*a" => true',
    'a star repeats only its own letter': 's = "ab", p = "a*" => false',
    'a dot needs a letter': 's = "a", p = "a." => false',
    'a letter is required after .*': 's = "ab", p = ".*c" => false',
    'the match must start at the start': 's = "ab", p = "b" => false',
  },
  random(random) {
    if (random.chance(0.3)) return withOneLongRun(random);
    const letters = [...random.word(random.length(1, 9), LOWERCASE)];
    let s = '';
    let p = '';
    for (const letter of letters) {
      const isDot = random.chance(0.2);
      const hasStar = random.chance(0.45);
      const count = hasStar ? random.int(0, 3) : 1;
      p += (isDot ? '.' : letter) + (hasStar ? '*' : '');
      s += isDot ? random.word(count, LOWERCASE) : letter.repeat(count);
    }
    return { s: withEdits(s, random.int(0, 2), `${s}z`, random), p };
  },
  large: {
    'many stars, and the last letter fails': () => ({
      s: 'a'.repeat(19) + 'b',
      p: 'a*'.repeat(7) + 'c',
    }),
    'many stars, and the first letter fails': () => ({
      s: 'b' + 'a'.repeat(19),
      p: 'c' + 'a*'.repeat(7),
    }),
    'the most stars': () => ({ s: 'a'.repeat(20), p: 'a*.*'.repeat(5) }),
  },
  growth: {
    n: 'the length of s and of p',
    target: 'n^2',
    input: (n) => ({ s: `${'a'.repeat(n / 2)}b${'a'.repeat(n / 2)}`, p: 'a*'.repeat(n / 2) }),
    sizes: [8, 1024],
  },
  restrictions: {
    forbids: { 'no regular expressions': ['RegExp', '.match', '.matchAll', '.search'] },
  },
});
