import { float, int, INT32_MAX, INT32_MIN, spec } from 'interview-kata/spec';

export default spec({
  entry: 'myPow',
  params: { x: float(-100, 100), n: int(INT32_MIN, INT32_MAX) },
  rules: {
    '-100 < x < 100': ({ x }) => Math.abs(x) < 100,
    'if x is 0, then n > 0': ({ x, n }) => x !== 0 || n > 0,
    '-10^4 <= x^n <= 10^4': ({ x, n }) => Math.abs(x ** n) <= 1e4,
  },
  unreachable: { 'x = -100': 'the bound is strict', 'x = 100': 'the bound is strict' },
  returns: float(),
  // Rounding errors grow with the answer, so the tolerance does too.
  check: (actual, expected) =>
    Math.abs(actual - expected) <= 1e-5 * Math.max(1, Math.abs(expected))
      ? undefined
      : 'The answer is off by more than the tolerance.',
  edges: {
    'the exponent is zero': 'x = -3.5, n = 0 => 1',
    'the base is zero': 'x = 0, n = 5 => 0',
    'the exponent is -1': 'x = 4, n = -1 => 0.25',
    'a negative base and an even exponent': 'x = -2, n = 4 => 16',
    'a negative base and an odd negative exponent': 'x = -2, n = -3 => -0.125',
    'a small base and a negative exponent': 'x = 0.5, n = -13 => 8192',
    'a base near its bound': 'x = -99.99, n = 2 => 9998.0001',
    'negating the least exponent passes 32 bits': { input: { x: 2, n: INT32_MIN }, output: 0 },
    'the least exponent is even': { input: { x: -1, n: INT32_MIN }, output: 1 },
    'rounding errors add up': { input: { x: 0.999999996, n: INT32_MIN }, output: 5377.26202 },
    'the greatest exponent is odd': { input: { x: -1, n: INT32_MAX }, output: -1 },
  },
  random(random, draw) {
    if (random.chance(0.15)) return draw();
    const sign = random.pick([-1, 1]);
    if (random.chance(0.5)) {
      return { x: (sign * random.int(1, 400)) / 100, n: random.int(-12, 12) };
    }
    // With a base near 1, even a large exponent gives an answer that is far from 0.
    const scale = 10 ** random.int(1, 5);
    return {
      x: (sign * (scale + random.int(-3, 3))) / scale,
      n: random.int(-2 * scale, 2 * scale),
    };
  },
  large: {
    'every bit of the exponent is set': () => ({ x: 1.0000000001, n: INT32_MAX }),
    'the least exponent': () => ({ x: -1.0000000001, n: INT32_MIN }),
    'the power shrinks to zero': () => ({ x: 0.00001, n: INT32_MAX }),
  },
  growth: { n: 'n', target: 'log n', input: (n) => ({ x: 1.00001, n: n - 1 }) },
  restrictions: { forbids: { 'no built-in power': ['Math.pow', '**'] } },
});
