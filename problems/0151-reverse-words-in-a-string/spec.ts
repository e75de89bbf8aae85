import { DIGITS, LETTERS, spec, string } from 'interview-kata/spec';

export default spec({
  entry: 'reverseWords',
  params: { s: string({ length: [1, 1e4], alphabet: `${LETTERS}${DIGITS} ` }) },
  rules: { 's has at least one word': ({ s }) => s.trim() !== '' },
  returns: string(),
  edges: {
    'one letter': 's = "a" => "a"',
    'one word between spaces': 's = "  ab  " => "ab"',
    'a word of one letter comes first': 's = "a bc" => "bc a"',
    '0 is a word': 's = "1 0 007" => "007 0 1"',
    'capitals are kept': 's = "Ab cD" => "cD Ab"',
    'several wide gaps': 's = "a  b    c   d" => "d c b a"',
    'a word is repeated': 's = "a a b" => "b a a"',
  },
  random(random) {
    const gap = (least: number): string => ' '.repeat(least + random.pick([0, 0, 0, 1, 3]));
    const words = random.array(random.length(1, 12), () =>
      random.word(random.int(1, 4), LETTERS + DIGITS),
    );
    return { s: gap(0) + words.reduce((text, word) => text + gap(1) + word) + gap(0) };
  },
  large: {
    'many short words': (random) => ({
      s: random.array(5000, () => `${random.pick(LETTERS)} `).join(''),
    }),
    'one long word': (random) => ({ s: random.string(1e4, LETTERS) }),
    'one long gap': () => ({ s: `a${' '.repeat(9998)}b` }),
  },
  growth: { n: 's.length', target: 'n', input: (n) => ({ s: 'abc '.repeat(n >> 2) }) },
});
