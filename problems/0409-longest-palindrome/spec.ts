import { int, LETTERS, spec, string } from 'interview-kata/spec';

export default spec({
  entry: 'longestPalindrome',
  params: { s: string({ length: [1, 2000], alphabet: LETTERS }) },
  returns: int(),
  edges: {
    'no letter is left for the centre': 's = "aabb" => 4',
    'only one letter can be the centre': 's = "abc" => 1',
    'the centre is a third copy': 's = "aaa" => 3',
    'two odd counts both give pairs': 's = "aaabbb" => 5',
    'capital and small letters differ': 's = "Aa" => 1',
    'the ends of both alphabets': 's = "AZazAZaz" => 8',
    'every letter once': { input: { s: LETTERS }, output: 1 },
  },
  random(random, draw) {
    if (random.chance(0.5)) return draw();
    const letters = random.string(random.int(1, 3), LETTERS);
    return {
      s: random.string(random.length(1, 40), letters.toLowerCase() + letters.toUpperCase()),
    };
  },
  large: {
    'one letter': () => ({ s: 'z'.repeat(2000) }),
    'every count is odd': () => ({ s: LETTERS.repeat(37) }),
    'random letters': (random) => ({ s: random.string(2000, LETTERS) }),
  },
  growth: { n: 's.length', target: 'n', input: (n, random) => ({ s: random.string(n, LETTERS) }) },
});
