import { int, LETTERS, spec, string } from 'interview-kata/spec';

export default spec({
  entry: 'lengthOfLastWord',
  params: { s: string({ length: [1, 1e4], alphabet: `${LETTERS} ` }) },
  rules: { 's has at least one word': ({ s }) => s.trim() !== '' },
  returns: int(),
  edges: {
    'one letter': 's = "a" => 1',
    'the only word starts at index 0': 's = "day" => 3',
    'one space at the end': 's = "a " => 1',
    'one word between spaces': 's = "  ab   " => 2',
    'the last word is the shortest': 's = "abc de f" => 1',
    'capitals are letters': 's = "a zAZa" => 4',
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
