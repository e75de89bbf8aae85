import {
  boolean,
  DIGITS,
  int,
  INT32_MAX,
  INT32_MIN,
  palindromeOf,
  spec,
} from 'interview-kata/spec';

export default spec({
  entry: 'isPalindrome',
  params: { x: int(INT32_MIN, INT32_MAX) },
  returns: boolean(),
  edges: {
    'zero ends in 0 and is a palindrome': 'x = 0 => true',
    'one digit': 'x = 7 => true',
    'one negative digit': 'x = -1 => false',
    'an even number of digits': 'x = 1221 => true',
    'only the middle digits differ': 'x = 1231 => false',
    'a palindrome followed by a zero': { input: { x: 21_120 }, output: false },
    'zeros inside a palindrome': { input: { x: 10_201 }, output: true },
    'without its ends it starts with zeros': { input: { x: 1_000_021 }, output: false },
    'the greatest palindrome': { input: { x: 2_147_447_412 }, output: true },
    'the greatest value': { input: { x: INT32_MAX }, output: false },
    'the least value': { input: { x: INT32_MIN }, output: false },
  },
  random(random, draw) {
    if (random.chance(0.15)) return draw();
    const text = palindromeOf(random.int(1, 10), DIGITS, random);
    const x = Number(text);
    const nearMiss = x + 10 ** random.int(0, text.length - 1);
    return { x: random.pick([x, x, x, x, nearMiss, nearMiss, x * 10, 0 - x]) };
  },
  large: { 'a palindrome of ten digits': () => ({ x: 1_999_999_991 }) },
});
