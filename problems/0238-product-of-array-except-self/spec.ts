import { array, int, INT32_MAX, INT32_MIN, type Random, repeated, spec } from 'interview-kata/spec';

/** The products of the first 0, 1, 2, … values. */
function runningProducts(nums: number[]): number[] {
  const products = [1];
  for (const [index, value] of nums.entries()) products.push(products[index] * value);
  return products;
}

function productsFit(nums: number[]): boolean {
  const prefixes = runningProducts(nums);
  const suffixes = runningProducts(nums.toReversed()).reverse();
  const answers = nums.map((_, index) => prefixes[index] * suffixes[index + 1]);
  return [prefixes, suffixes, answers].every((products) =>
    products.every((it) => INT32_MIN <= it && it <= INT32_MAX),
  );
}

/** The factors, scattered among 1s and -1s so that a long array's products stay small. */
function padded(length: number, factors: number[], random: Random): { nums: number[] } {
  const signs = random.array(length - factors.length, () => random.pick([1, -1]));
  return { nums: random.shuffle([...factors, ...signs]) };
}

export default spec({
  entry: 'productExceptSelf',
  params: { nums: array(int(-30, 30), { length: [2, 1e5] }) },
  rules: {
    'every prefix product, suffix product and answer fits in 32 bits': ({ nums }) =>
      productsFit(nums),
  },
  returns: array(int()),
  edges: {
    'two values trade places': 'nums = [-30,30] => [30,-30]',
    'a zero comes first': 'nums = [0,2,3] => [6,0,0]',
    'a zero comes last': 'nums = [2,-3,0] => [0,0,-6]',
    'two zeros leave nothing': 'nums = [0,4,0] => [0,0,0]',
    'only zeros': 'nums = [0,0] => [0,0]',
    'a position is left out, not a value': 'nums = [2,2,3] => [6,6,4]',
    'the least 32-bit product': {
      input: { nums: [-8, ...repeated(7, 16), 0] },
      output: [...repeated(8, 0), INT32_MIN],
    },
  },
  random(random) {
    const factors = random.array(random.length(1, 6), () => random.value(-30, 30) || 2);
    const zeros = repeated(random.pick([0, 0, 0, 1, 1, 2]), 0);
    const values = [...factors, ...zeros];
    return padded(values.length + random.length(0, 20), values, random);
  },
  large: {
    'no zero': (random) => padded(1e5, [2, 3, -5, 7], random),
    'one zero': (random) => padded(1e5, [0, 30, -30, 29], random),
  },
  growth: { n: 'nums.length', target: 'n', input: (n, random) => padded(n, [2, 3], random) },
  restrictions: { forbids: { 'no division': ['/'] }, followUpSpace: '1' },
});
