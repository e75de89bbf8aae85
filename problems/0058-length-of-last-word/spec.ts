import { int, LETTERS, spec, string } from 'interview-kata/spec';

export default spec({
  entry: 'lengthOfLastWord',
  params: { s: string({ length: [1, 1e4], alphabet: `${LETTERS} ` }) },
  rules: { 's has at least one word': ({ s }) => s.trim() !== '' },
  returns: int(),
  edges: {
    'one letter': { input: { s: 'a' }, output: 1 },
    'the only word starts at index 0': { input: { s: 'day' }, output: 3 },
    'one space at the end': { input: { s: 'a ' }, output: 1 },
    'one word between spaces': { input: { s: '  ab   ' }, output: 2 },
    'the last word is the shortest': { input: { s: 'abc de f' }, output: 1 },
    'capitals are letters': { input: { s: 'a zAZa' }, output: 4 },
  },
  random(random) {
    const gap = (least: number): string => ' '.repeat(least + random.pick([0, 0, 0, 1, 3]));
    const words = random.array(random.length(1, 6), () => random.word(random.int(1, 9), LETTERS));
    return { s: gap(0) + words.reduce((text, word) => text + gap(1) + word) + gap(0) };
  },
  large: {
    'one long word': (random) => ({ s: random.string(1e4, LETTERS) }),
    'many short words': () => ({ s: 'a '.repeat(5000) }),
    'many spaces at the end': () => ({ s: 'ab'.padEnd(1e4) }),
    'many spaces at the start': () => ({ s: 'ab'.padStart(1e4) }),
  },
  growth: { n: 's.length', target: 'n', input: (n) => ({ s: 'a'.repeat(n >> 1).padEnd(n) }) },
});
