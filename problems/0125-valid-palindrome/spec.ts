import {
  boolean,
  DIGITS,
  LETTERS,
  LOWERCASE,
  PRINTABLE,
  type Random,
  reversedText,
  spec,
  string,
} from 'interview-kata/spec';

const PUNCTUATION = PRINTABLE.replace(/[a-z\d]/gi, '');

function palindrome(length: number, random: Random): { s: string } {
  const half = random.string(Math.floor(length / 2), LETTERS + DIGITS);
  return { s: half + reversedText(half).toLowerCase() };
}

export default spec({
  entry: 'isPalindrome',
  params: { s: string({ length: [1, 2e5], alphabet: PRINTABLE }) },
  returns: boolean(),
  edges: {
    'digits count': 's = "1a2" => false',
    '0 is 32 below P, but is not its other case': 's = "0P" => false',
    'an underscore is not a letter': 's = "ab_a" => true',
    'nothing but punctuation': 's = ".," => true',
    'every mark is skipped': { input: { s: `a${PUNCTUATION}ba` }, output: true },
    'the ends of each range match their other case': 's = "AZ090za" => true',
    'only the middle pair differs': 's = "abca" => false',
    'a counts': 's = "am" => false',
    'z counts': 's = "zm" => false',
    'A counts': 's = "Am" => false',
    'Z counts': 's = "Zm" => false',
    '0 counts': 's = "05" => false',
    '9 counts': 's = "95" => false',
  },
  random(random) {
    const alphabet = random.pick([LOWERCASE, LOWERCASE + DIGITS, 'az09']);
    const half = random.word(random.length(0, 15), alphabet);
    const kept = [...(half + random.word(random.int(0, 1), alphabet) + reversedText(half))];
    if (random.chance(0.6))
      kept.splice(random.int(0, kept.length), random.int(0, 1), random.pick(alphabet));
    const noise = (): string => random.string(random.pick([0, 0, 0, 1, 2]), PUNCTUATION);
    const dressed = kept.map((it) => (random.chance(0.3) ? it.toUpperCase() : it) + noise());
    return { s: noise() + dressed.join('') };
  },
  large: {
    'the longest text, half of it spaces': (random) => ({
      s: palindrome(1e5, random).s.replace(/./g, '$& '),
    }),
    'one pair differs, deep inside': () => ({ s: `${'a'.repeat(49_999)}bc${'A'.repeat(49_999)}` }),
    'two letters lost in punctuation': (random) => ({
      s: `${random.string(199_998, PUNCTUATION)}aA`,
    }),
  },
  growth: { n: 's.length', target: 'n', input: palindrome },
});
