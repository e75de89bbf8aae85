import { type Random, spec, string } from 'interview-kata/spec';

const bits = string({ length: [1, 1e4], alphabet: '01' });
const ones = (count: number): string => '1'.repeat(count);

function binaryOf(length: number, alphabet: string, random: Random): string {
  return '1' + random.string(length - 1, alphabet);
}

export default spec({
  entry: 'addBinary',
  params: { a: bits, b: bits },
  rules: { 'neither number has a leading zero': ({ a, b }) => !/^0./.test(a) && !/^0./.test(b) },
  returns: string(),
  edges: {
    'both are zero': 'a = "0", b = "0" => "0"',
    'a is zero': 'a = "0", b = "110" => "110"',
    'no carry': 'a = "100", b = "11" => "111"',
    'two ones and a carry make three': 'a = "11", b = "11" => "110"',
    'the carry goes on after a has ended': 'a = "1", b = "10111" => "11000"',
    'the sum passes 32 bits': { input: { a: ones(32), b: '1' }, output: '1' + '0'.repeat(32) },
    'the sum passes 2^53': { input: { a: ones(53), b: '10' }, output: `1${'0'.repeat(52)}1` },
  },
  random(random) {
    const alphabet = random.pick(['01', '01', '0111', '0001']);
    const operand = (): string =>
      random.chance(0.05) ? '0' : binaryOf(random.length(2, 120) - 1, alphabet, random);
    return { a: operand(), b: operand() };
  },
  large: {
    'every column carries': () => ({ a: ones(1e4), b: ones(1e4) }),
    'one carry runs through all of a': () => ({ a: ones(1e4), b: '1' }),
    'one carry runs through all of b': () => ({ a: '1', b: ones(1e4) }),
    'random bits': (random) => ({ a: binaryOf(1e4, '01', random), b: binaryOf(1e4, '01', random) }),
  },
  growth: { n: 'a.length', target: 'n', input: (n) => ({ a: ones(n), b: '1' }) },
});
