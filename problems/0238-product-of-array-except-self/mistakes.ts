import { mistakes } from 'interview-kata/spec';

function productOf(values: number[]): number {
  return values.reduce((product, value) => product * value, 1);
}

function dividesByZero(nums: number[]): number[] {
  const total = productOf(nums);
  return nums.map((value) => total / value);
}

function assumesOneZero(nums: number[]): number[] {
  const total = productOf(nums);
  const withoutZeros = productOf(nums.filter((value) => value !== 0));
  return nums.map((value) => (value === 0 ? withoutZeros : total / value));
}

function skipsEqualValues(nums: number[]): number[] {
  return nums.map((value) => productOf(nums.filter((other) => other !== value)));
}

function zeroBecomesOne(nums: number[]): number[] {
  const prefixes: number[] = [];
  const suffixes: number[] = [];
  for (let left = 0, right = nums.length - 1; right >= 0; left++, right--) {
    prefixes[left] = (prefixes[left - 1] || 1) * nums[left];
    suffixes[right] = (suffixes[right + 1] || 1) * nums[right];
  }
  return nums.map((_, index) => (prefixes[index - 1] || 1) * (suffixes[index + 1] || 1));
}

function zeroWipesOutAll(nums: number[]): number[] {
  const total = productOf(nums);
  return nums.map((value) => (value === 0 ? 0 : total / value));
}

function keepsOnlySuffixes(nums: number[]): number[] {
  const products: number[] = [];
  for (let index = 0, prefix = 1; index < nums.length; index++) {
    products[index] = prefix;
    prefix *= nums[index];
  }
  for (let index = nums.length - 1, suffix = 1; index >= 0; index--) {
    products[index] = suffix;
    suffix *= nums[index];
  }
  return products;
}

function keepsOnlyPrefixes(nums: number[]): number[] {
  const products = [1];
  for (let index = 1; index < nums.length; index++) {
    products[index] = products[index - 1] * nums[index - 1];
  }
  return products;
}

function mirrorsTheSuffixes(nums: number[]): number[] {
  const prefixes = [1];
  const suffixes = [1];
  for (let count = 1; count < nums.length; count++) {
    prefixes.push(prefixes[count - 1] * nums[count - 1]);
    suffixes.push(suffixes[count - 1] * nums[nums.length - count]);
  }
  return prefixes.map((prefix, index) => prefix * suffixes[index]);
}

export default mistakes([
  {
    flaw: 'divides the total product by each value, which fails on a zero',
    verdict: 'wrong-answer',
    solution: dividesByZero,
  },
  {
    flaw: 'gives a zero the product of the non-zero values, even when there is a second zero',
    verdict: 'wrong-answer',
    solution: assumesOneZero,
  },
  {
    flaw: 'leaves out every equal value, and not just the one position',
    verdict: 'wrong-answer',
    solution: skipsEqualValues,
  },
  {
    flaw: 'uses || 1 for the ends of the array, which also turns a product of 0 into 1',
    verdict: 'wrong-answer',
    solution: zeroBecomesOne,
  },
  {
    flaw: "answers 0 in a lone zero's own position, where the product of the other values belongs",
    verdict: 'wrong-answer',
    solution: zeroWipesOutAll,
  },
  {
    flaw: 'gives each position only the product of the values after it',
    verdict: 'wrong-answer',
    solution: keepsOnlySuffixes,
  },
  {
    flaw: 'gives each position only the product of the values before it',
    verdict: 'wrong-answer',
    solution: keepsOnlyPrefixes,
  },
  {
    flaw: 'uses its products from the right in reverse order, so that they reach the wrong positions',
    verdict: 'wrong-answer',
    solution: mirrorsTheSuffixes,
  },
]);
