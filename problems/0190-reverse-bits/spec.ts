import { int, INT32_MAX, spec } from 'interview-kata/spec';

export default spec({
  entry: 'reverseBits',
  params: { n: int(0, INT32_MAX - 1) },
  rules: { 'n is even': ({ n }) => n % 2 === 0 },
  returns: int(),
  edges: {
    'no bit is set': 'n = 0 => 0',
    'leading zeros become trailing zeros': { input: { n: 2 }, output: 2 ** 30 },
    'the highest bit allowed': { input: { n: 2 ** 30 }, output: 2 },
    'swapping the halves moves a bit into the sign': { input: { n: 2 ** 15 }, output: 2 ** 16 },
    'the bits within a byte are reversed too': { input: { n: 0x12345678 }, output: 0x1e6a2c48 },
    'the greatest n is its own mirror image': 'n = 2147483646 => 2147483646',
  },
  random(random) {
    const density = random.pick([0.1, 0.5, 0.5, 0.9]);
    const bits = random.array(random.pick([30, random.int(1, 30)]), () =>
      Number(random.chance(density)),
    );
    return { n: 2 * parseInt(bits.join(''), 2) };
  },
  large: { 'every other bit is set': () => ({ n: 0x55555554 }) },
});
