import { int, LETTERS, spec, string } from 'interview-kata/spec';

const ALPHABET = `${LETTERS},.`;

export default spec({
  entry: 'convert',
  params: { s: string({ length: [1, 1000], alphabet: ALPHABET }), numRows: int(1, 1000) },
  returns: string(),
  edges: {
    'one row never turns': 's = "ABC", numRows = 1 => "ABC"',
    'two rows have no diagonal': 's = "ABCDE", numRows = 2 => "ACEBD"',
    'more rows than characters': 's = "AB", numRows = 1000 => "AB"',
    'it ends in the bottom row': 's = "ABC", numRows = 3 => "ABC"',
    'it ends on the way up': 's = "ABCDE", numRows = 4 => "ABCED"',
    'commas and full stops are kept': 's = "a,b.c,", numRows = 3 => "ac,.,b"',
  },
  random(random) {
    // Mostly different characters, so that a misplaced one shows.
    const s = random.string(random.length(2, 60), ALPHABET);
    return { s, numRows: random.int(1, random.chance(0.6) ? 6 : s.length + 1) };
  },
  large: {
    'one row': (random) => ({ s: random.string(1000, ALPHABET), numRows: 1 }),
    'many turns': (random) => ({ s: random.string(1000, ALPHABET), numRows: 3 }),
    'two turns': (random) => ({ s: random.string(1000, ALPHABET), numRows: 400 }),
    'a row for each character': (random) => ({ s: random.string(1000, ALPHABET), numRows: 1000 }),
  },
  growth: {
    n: 's.length',
    target: 'n',
    input: (n, random) => ({ s: random.string(n, ALPHABET), numRows: 5 }),
  },
});
