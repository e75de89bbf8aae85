import { DIGITS, type Random, spec, string } from 'interview-kata/spec';

const digits = string({ length: [1, 200], alphabet: DIGITS });

function numberOf(length: number, alphabet: string, random: Random): string {
  return random.int(1, 9) + random.string(length - 1, alphabet);
}

export default spec({
  entry: 'multiply',
  params: { num1: digits, num2: digits },
  rules: {
    'neither number has a leading zero': ({ num1, num2 }) => !/^0./.test(num1) && !/^0./.test(num2),
  },
  returns: string(),
  edges: {
    'both are zero': 'num1 = "0", num2 = "0" => "0"',
    'num1 is zero': 'num1 = "0", num2 = "52" => "0"',
    'num2 is zero': 'num1 = "9133", num2 = "0" => "0"',
    'the last carry adds a digit': 'num1 = "9", num2 = "9" => "81"',
    'zeros at the end stay': 'num1 = "250", num2 = "40" => "10000"',
    'zeros inside both numbers': 'num1 = "101", num2 = "1001" => "101101"',
    'every column carries': 'num1 = "999", num2 = "999" => "998001"',
    'the product is past 2^53': 'num1 = "123456789", num2 = "987654321" => "121932631112635269"',
    'a number this large prints with an exponent':
      'num1 = "100000000000", num2 = "10000000000" => "1000000000000000000000"',
  },
  random(random) {
    const alphabet = random.pick([DIGITS, DIGITS, '09', '9', '001']);
    const operand = (): string =>
      random.chance(0.05) ? '0' : numberOf(random.length(1, 200), alphabet, random);
    return { num1: operand(), num2: operand() };
  },
  large: {
    'the greatest product': () => ({ num1: '9'.repeat(200), num2: '9'.repeat(200) }),
    'random digits': (random) => ({
      num1: numberOf(200, DIGITS, random),
      num2: numberOf(200, DIGITS, random),
    }),
    'long times short': (random) => ({ num1: numberOf(200, DIGITS, random), num2: '7' }),
    'short times long': (random) => ({ num1: '7', num2: numberOf(200, DIGITS, random) }),
  },
  growth: {
    n: 'the number of digits in each input',
    target: 'n^2',
    sizes: [16, 1024],
    input: (n, random) => ({
      num1: numberOf(n, DIGITS, random),
      num2: numberOf(n, DIGITS, random),
    }),
  },
  restrictions: {
    forbids: { 'no BigInt': ['BigInt'], 'no whole input as a number': ['Number(input)'] },
  },
});
