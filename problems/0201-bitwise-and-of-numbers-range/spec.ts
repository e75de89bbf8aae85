import { int, INT32_MAX, spec } from 'interview-kata/spec';

export default spec({
  entry: 'rangeBitwiseAnd',
  params: { left: int(0, INT32_MAX), right: int(0, INT32_MAX) },
  rules: { 'left <= right': ({ left, right }) => left <= right },
  returns: int(),
  edges: {
    'one number': 'left = 13, right = 13 => 13',
    'the range starts at zero': 'left = 0, right = 1 => 0',
    'only the last number clears the bits': 'left = 6, right = 8 => 0',
    'only a number in the middle clears a bit': 'left = 9, right = 11 => 8',
    'the common prefix has several ones': 'left = 26, right = 30 => 24',
    'two neighbours differ in many bits': {
      input: { left: 2 ** 30 - 1, right: 2 ** 30 },
      output: 0,
    },
    'the ends differ only in the highest bit': {
      input: { left: 1, right: 2 ** 30 + 1 },
      output: 0,
    },
    'the two greatest values': 'left = 2147483646, right = 2147483647 => 2147483646',
    'only the greatest value': { input: { left: INT32_MAX, right: INT32_MAX }, output: INT32_MAX },
  },
  random(random) {
    // Ends that are drawn separately share few leading bits, so most answers would be 0.
    const left = random.int(0, 2 ** random.pick([6, 12, 31, random.int(1, 31)]) - 1);
    const power = 2 ** random.int(0, 20);
    // With a width near a power of two, the ends can agree in low bits that the range still clears.
    const width = random.chance(0.4)
      ? power + random.pick([-1, 0, 0, 1])
      : random.int(0, Math.min(left, power));
    return { left, right: Math.min(INT32_MAX, left + width) };
  },
  large: {
    'over 100 million numbers share four bits': () => ({
      left: 2 ** 31 - 2 ** 27,
      right: INT32_MAX,
    }),
  },
  growth: {
    n: 'the number of integers in the range',
    target: 'log n',
    input: (n) => ({ left: 2 ** 30, right: 2 ** 30 + n - 1 }),
  },
});
