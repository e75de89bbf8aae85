import {
  DIGITS,
  isPalindrome,
  LETTERS,
  nearPalindromes,
  palindromeOf,
  spec,
  string,
} from 'interview-kata/spec';

const ALPHABET = LETTERS + DIGITS;

/** Most substrings match from both ends for a long way before they fail. */
function spoiltInTheMiddle(length: number): { s: string } {
  const half = 'a'.repeat(length / 2 - 1);
  return { s: `${half}bc${half}` };
}

export default spec({
  entry: 'longestPalindrome',
  params: { s: string({ length: [1, 1000], alphabet: ALPHABET }) },
  returns: string(),
  check(actual, expected, { s }) {
    if (!s.includes(actual)) return 'The answer is not a substring of s.';
    if (!isPalindrome(actual)) return 'The answer is not a palindrome.';
    if (actual.length < expected.length) {
      return `The answer has length ${actual.length}, but s holds a palindrome of length ${expected.length}.`;
    }
    return undefined;
  },
  edges: {
    'one character is a palindrome': 's = "a" => "a"',
    'no two characters match': 's = "ac" => "a"',
    'the whole string, of even length': 's = "abccba" => "abccba"',
    'the answer ends the string': 's = "abcdd" => "dd"',
    'a longer answer overlaps an earlier one': 's = "abaxabaxb" => "abaxaba"',
    'equal neighbours can have an odd centre': 's = "ccc" => "ccc"',
    'the ends match but the middle does not': 's = "abca" => "a"',
    'a substring whose reverse is elsewhere': 's = "abcxycba" => "a"',
    'case matters': 's = "Abba" => "bb"',
    'zeros are characters like any other': 's = "200100" => "00100"',
    'a name that every object has': 's = "constructor" => "c"',
  },
  random: (random, draw) =>
    random.chance(0.3) ? draw() : { s: nearPalindromes(ALPHABET, random) },
  large: {
    'one letter throughout': () => ({ s: 'a'.repeat(700) }),
    'a palindrome but for its middle': () => spoiltInTheMiddle(700),
    'nothing longer than one character': () => ({ s: 'abcd'.repeat(250) }),
    'a long answer at the far end': (random) => ({
      s: random.string(399, ALPHABET) + palindromeOf(301, ALPHABET, random),
    }),
  },
  growth: { n: 's.length', target: 'n^2', input: spoiltInTheMiddle, sizes: [16, 4096] },
});
