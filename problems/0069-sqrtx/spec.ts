import { int, INT32_MAX, spec } from 'interview-kata/spec';

export default spec({
  entry: 'mySqrt',
  params: { x: int(0, INT32_MAX) },
  returns: int(),
  edges: {
    zero: 'x = 0 => 0',
    'one is its own root': 'x = 1 => 1',
    'the root is more than a third of x': 'x = 2 => 1',
    'just below a square': 'x = 15 => 3',
    'the greatest square': { input: { x: 2_147_395_600 }, output: 46_340 },
    'just below the greatest square': { input: { x: 2_147_395_599 }, output: 46_339 },
    'adding one passes 32 bits': { input: { x: INT32_MAX }, output: 46_340 },
  },
  random(random, draw) {
    if (random.chance(0.3)) return draw();
    const root = random.value(1, 46_340);
    return { x: root * root + random.int(-1, 1) };
  },
  large: { 'near the greatest value': () => ({ x: INT32_MAX - 1 }) },
  growth: { n: 'x', target: 'log n', input: (n) => ({ x: n }) },
  restrictions: { forbids: { 'no built-in root or power': ['Math.sqrt', 'Math.pow', '**'] } },
});
