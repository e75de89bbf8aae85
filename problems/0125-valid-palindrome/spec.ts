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
  examples: [
    { input: { s: 'A man, a plan, a canal: Panama' }, output: true },
    { input: { s: 'race a car' }, output: false },
    { input: { s: ' ' }, output: true },
  ],
  edges: {
    'digits count': { input: { s: '1a2' }, output: false },
    '0 is 32 below P, but is not its other case': { input: { s: '0P' }, output: false },
    'an underscore is not a letter': { input: { s: 'ab_a' }, output: true },
    'nothing but punctuation': { input: { s: '.,' }, output: true },
    'every mark is skipped': { input: { s: `a${PUNCTUATION}ba` }, output: true },
    'the ends of each range match their other case': { input: { s: 'AZ090za' }, output: true },
    'only the middle pair differs': { input: { s: 'abca' }, output: false },
    'a counts': { input: { s: 'am' }, output: false },
    'z counts': { input: { s: 'zm' }, output: false },
    'A counts': { input: { s: 'Am' }, output: false },
    'Z counts': { input: { s: 'Zm' }, output: false },
    '0 counts': { input: { s: '05' }, output: false },
    '9 counts': { input: { s: '95' }, output: false },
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
