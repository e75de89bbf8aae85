import { int, LOWERCASE, nearPalindromes, palindromeOf, spec, string } from 'interview-kata/spec';

export default spec({
  entry: 'countSubstrings',
  params: { s: string({ length: [1, 1000], alphabet: LOWERCASE }) },
  returns: int(),
  edges: {
    'one letter': 's = "z" => 1',
    'a centre between two letters': 's = "abba" => 6',
    'palindromes overlap': 's = "ababa" => 9',
    'the same text in two places counts twice': 's = "aabcaa" => 8',
    'the ends match but the middle does not': 's = "abca" => 4',
    'a match beyond a mismatch does not count': 's = "abxca" => 5',
    'a name that every object has': 's = "constructor" => 11',
  },
  random: (random, draw) =>
    random.chance(0.3) ? draw() : { s: nearPalindromes(LOWERCASE, random) },
  large: {
    'every substring is a palindrome': () => ({ s: 'a'.repeat(700) }),
    'one long palindrome over two letters': (random) => ({ s: palindromeOf(699, 'ab', random) }),
    'nothing longer than one letter': () => ({ s: 'abcd'.repeat(250) }),
  },
  growth: { n: 's.length', target: 'n^2', input: (n) => ({ s: 'a'.repeat(n) }), sizes: [16, 4096] },
});
