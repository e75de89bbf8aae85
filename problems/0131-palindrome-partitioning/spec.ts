import {
  anyOrder,
  array,
  LOWERCASE,
  type Random,
  reversedText,
  spec,
  string,
} from 'interview-kata/spec';

/** A long palindrome, half the time with one letter replaced. Varied letters keep answers few. */
function nearPalindrome(random: Random): string {
  const half = random.string(random.int(4, 8), LOWERCASE);
  const letters = [...half, ...reversedText(half).slice(random.int(0, 1))];
  if (random.chance(0.5)) letters[random.int(0, letters.length - 1)] = random.pick(LOWERCASE);
  return letters.join('');
}

export default spec({
  entry: 'partition',
  params: { s: string({ length: [1, 16], alphabet: LOWERCASE }) },
  returns: array(array(string())),
  check: anyOrder(),
  edges: {
    'only single letters work, in their own order': 's = "cab" => [["c","a","b"]]',
    'a palindrome has a prefix that is not one': 's = "aba" => [["a","b","a"],["aba"]]',
    'an even palindrome holds another': 's = "abba" => [["a","b","b","a"],["a","bb","a"],["abba"]]',
    'equal ends are not enough': 's = "abca" => [["a","b","c","a"]]',
    'only the innermost pair differs':
      's = "abcdefgxygfedcba" => [["a","b","c","d","e","f","g","x","y","g","f","e","d","c","b","a"]]',
    'the same pieces in another order count':
      's = "aaa" => [["a","a","a"],["a","aa"],["aa","a"],["aaa"]]',
    'two palindromes overlap': 's = "abab" => [["a","b","a","b"],["aba","b"],["a","bab"]]',
    'the string is named like a property of every object':
      's = "constructor" => [["c","o","n","s","t","r","u","c","t","o","r"]]',
  },
  random(random) {
    if (random.chance(0.25)) return { s: nearPalindrome(random) };
    const letters = random.pick(['ab', 'abc', 'abcz']);
    const text = (longest: number): string => random.string(random.int(0, longest), letters);
    const half = text(3);
    return { s: text(2) + half + text(2) + reversedText(half) + text(2) };
  },
  large: {
    'every cut works': () => ({ s: 'a'.repeat(16) }),
    'palindromes within palindromes': () => ({ s: 'abacabaaaabacaba' }),
    'no letter repeats': () => ({ s: LOWERCASE.slice(10) }),
  },
  growth: {
    n: 's.length',
    target: 'exponential',
    input: (n) => ({ s: 'a'.repeat(n) }),
    sizes: [8, 17],
  },
});
