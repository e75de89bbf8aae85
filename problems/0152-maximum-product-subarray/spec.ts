import { array, int, INT32_MAX, INT32_MIN, type Random, repeated, spec } from 'interview-kata/spec';

function productsFit(nums: number[]): boolean {
  let [least, greatest] = [1, 1];
  return nums.every((value) => {
    const products = [value, least * value, greatest * value];
    [least, greatest] = [Math.min(...products), Math.max(...products)];
    return least >= INT32_MIN && greatest <= INT32_MAX;
  });
}

/** No zero cuts the array short, and only fifteen values change a product's size. */
function mostlySigns(length: number, random: Random): { nums: number[] } {
  const signs = random.array(length - 15, () => random.pick([-1, 1]));
  return {
    nums: random.shuffle([...signs, ...random.array(15, () => random.pick([-4, -3, 2, 4]))]),
  };
}

export default spec({
  entry: 'maxProduct',
  params: { nums: array(int(-10, 10), { length: [1, 2e4] }) },
  rules: {
    'the product of every subarray fits a signed 32-bit integer': ({ nums }) => productsFit(nums),
  },
  returns: int(),
  edges: {
    'one negative value is its own answer': 'nums = [-10] => -10',
    'a zero alone': 'nums = [0] => 0',
    'two negatives far apart': 'nums = [-2,3,-4] => 24',
    'of three negatives, drop the first': 'nums = [-1,-2,-9] => 18',
    'of three negatives, drop the last': 'nums = [-9,-2,-1] => 18',
    'the answer starts after a zero': 'nums = [3,0,2,10] => 20',
    'the answer lies between two zeros': 'nums = [2,0,-3,-3,0,4] => 9',
    'a product reaches the least 32-bit integer': {
      input: { nums: [-2, ...repeated(10, 8)] },
      output: 2 ** 30,
    },
    'the answer nears the greatest 32-bit integer': {
      input: { nums: [-2, ...repeated(8, 10), -10] },
      output: 2e9,
    },
  },
  large: {
    'no zero anywhere': (random) => mostlySigns(2e4, random),
    'a zero every few places': (random) => ({
      nums: random.array(2e4, (index) => (index % 10 === 0 ? 0 : random.int(-10, 10))),
    }),
    'an odd number of -1s': () => ({ nums: repeated(19_999, -1) }),
  },
  growth: { n: 'nums.length', target: 'n', input: mostlySigns },
  slowReferences: ['solution1'],
});
