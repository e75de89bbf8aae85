import { int, INT32_MAX, spec } from 'interview-kata/spec';

export default spec({
  entry: 'hammingWeight',
  params: { n: int(1, INT32_MAX) },
  returns: int(),
  edges: {
    'only the lowest bit': 'n = 1 => 1',
    'only the highest bit': { input: { n: 2 ** 30 }, output: 1 },
    'zeros come in several runs': { input: { n: 0b101010 }, output: 3 },
    'whole bytes of zeros lie between the ones': { input: { n: 0x1000001 }, output: 2 },
    'sixteen ones overflow a four-bit count': { input: { n: 0xffff }, output: 16 },
    'all 31 bits': { input: { n: INT32_MAX }, output: 31 },
  },
  large: { 'every other bit is set': () => ({ n: 0x55555555 }) },
});
