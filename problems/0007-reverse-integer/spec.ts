import { int, INT32_MAX, INT32_MIN, reversedText, spec } from 'interview-kata/spec';

export default spec({
  entry: 'reverse',
  params: { x: int(INT32_MIN, INT32_MAX) },
  returns: int(),
  edges: {
    zero: 'x = 0 => 0',
    'one negative digit': 'x = -7 => -7',
    'zeros at the end go, and zeros inside stay': { input: { x: -901_000 }, output: -109 },
    'the greatest answer': { input: { x: 1_463_847_412 }, output: 2_147_483_641 },
    'the least answer': { input: { x: -1_463_847_412 }, output: -2_147_483_641 },
    'just above the range': { input: { x: 1_563_847_412 }, output: 0 },
    'just below the range': { input: { x: -1_563_847_412 }, output: 0 },
    'the reverse fits only in unsigned 32 bits': { input: { x: 1_000_000_003 }, output: 0 },
    'the reverse wraps round to a positive number': { input: { x: 1_534_236_469 }, output: 0 },
    'the greatest value': { input: { x: INT32_MAX }, output: 0 },
    'the least value': { input: { x: INT32_MIN }, output: 0 },
  },
  random(random, draw) {
    if (random.chance(0.3)) return draw();
    const sign = random.pick([-1, 1]);
    if (random.chance(0.6)) return { x: sign * random.int(1, 10 ** random.int(1, 9)) };
    // The reverse is near the limit. It ends in 1, so that x itself is in range.
    const reach = 10 ** random.int(1, 7);
    const firstDigits = Math.floor(INT32_MAX / 10) + random.int(-reach, reach);
    return { x: sign * Number(reversedText(`${firstDigits}1`)) };
  },
  large: { 'ten digits whose reverse fits': () => ({ x: -2_147_483_412 }) },
  restrictions: { forbids: { 'no integers wider than 32 bits': ['BigInt'] } },
});
