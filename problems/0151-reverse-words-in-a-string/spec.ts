import { DIGITS, LETTERS, spec, string } from 'interview-kata/spec';

export default spec({
  entry: 'reverseWords',
  params: { s: string({ length: [1, 1e4], alphabet: `${LETTERS}${DIGITS} ` }) },
  rules: { 's has at least one word': ({ s }) => s.trim() !== '' },
  returns: string(),
  edges: {
    'one letter': { input: { s: 'a' }, output: 'a' },
    'one word between spaces': { input: { s: '  ab  ' }, output: 'ab' },
    'a word of one letter comes first': { input: { s: 'a bc' }, output: 'bc a' },
    '0 is a word': { input: { s: '1 0 007' }, output: '007 0 1' },
    'capitals are kept': { input: { s: 'Ab cD' }, output: 'cD Ab' },
    'several wide gaps': { input: { s: 'a  b    c   d' }, output: 'd c b a' },
    'a word is repeated': { input: { s: 'a a b' }, output: 'b a a' },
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
