import { DIGITS, int, INT32_MAX, INT32_MIN, LETTERS, spec, string } from 'interview-kata/spec';

export default spec({
  entry: 'myAtoi',
  params: { s: string({ length: [0, 200], alphabet: `${LETTERS}${DIGITS} +-.` }) },
  returns: int(),
  edges: {
    'an empty string': 's = "" => 0',
    'only spaces': 's = "   " => 0',
    'only a sign': 's = "-" => 0',
    'a plus sign': 's = "+9" => 9',
    'two signs': 's = "+-12" => 0',
    'a space after the sign': 's = "- 12" => 0',
    'a space is not the digit 0': 's = "1 2" => 1',
    'a fraction is cut off': 's = "-3.9" => -3',
    'e is not an exponent': { input: { s: '1e5' }, output: 1 },
    '0x does not start a hexadecimal number': { input: { s: '0x1A' }, output: 0 },
    'Infinity is only a word': 's = "Infinity" => 0',
    'many digits, but a small number': 's = "0000000000000012" => 12',
    'just below the greatest value': { input: { s: '2147483646' }, output: INT32_MAX - 1 },
    'just above the greatest value': { input: { s: '2147483648' }, output: INT32_MAX },
    'just above the least value': { input: { s: '-2147483647' }, output: INT32_MIN + 1 },
    'the least value': { input: { s: '-2147483648' }, output: INT32_MIN },
    'just below the least value': { input: { s: '-2147483649' }, output: INT32_MIN },
    '2^32 + 1 does not wrap round to 1': { input: { s: '4294967297' }, output: INT32_MAX },
  },
  random(random, draw) {
    if (random.chance(0.1)) return draw();
    const spaces = ' '.repeat(random.pick([0, 0, 1, 3]));
    const sign = random.chance(0.8)
      ? random.pick(['', '+', '-', '-'])
      : random.string(random.int(1, 2), '+- .a');
    const zeros = '0'.repeat(random.pick([0, 0, 0, 1, 12]));
    const digits = random.chance(0.25)
      ? String(INT32_MAX + random.int(-12, 12))
      : random.string(random.length(1, 25), DIGITS);
    const rest = random.string(random.int(0, 3), ' +-.eExa19');
    return { s: spaces + sign + zeros + digits + rest };
  },
  large: {
    'far above the greatest value': () => ({ s: '9'.repeat(200) }),
    'far below the least value': () => ({ s: `-${'9'.repeat(199)}` }),
    'many spaces and zeros': () => ({ s: `${' '.repeat(99)}-${'0'.repeat(99)}7` }),
  },
  growth: { n: 's.length', target: 'n', input: (n) => ({ s: `${'0'.repeat(n - 1)}7` }) },
});
