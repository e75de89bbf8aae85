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
]);
