import { mistakes } from 'interview-kata/spec';

function countsFromZero(numbers: number[], target: number): number[] {
  let left = 0;
  let right = numbers.length - 1;
  while (left < right) {
    const sum = numbers[left] + numbers[right];
    if (sum === target) return [left, right];
    if (sum < target) left++;
    else right--;
  }
  return [];
}

function pairsWithItself(numbers: number[], target: number): number[] {
  let left = 0;
  let right = numbers.length - 1;
  while (left < right) {
    const sum = numbers[left] + numbers[right];
    if (sum === target) return [left + 1, numbers.indexOf(numbers[right]) + 1];
    if (sum < target) left++;
    else right--;
  }
  return [];
}

function skipsLargeValues(numbers: number[], target: number): number[] {
  let left = 0;
  let right = numbers.length - 1;
  while (right > 1 && numbers[right] > target) right--;
  while (left < right) {
    const sum = numbers[left] + numbers[right];
    if (sum === target) return [left + 1, right + 1];
    if (sum < target) left++;
    else right--;
  }
  return [];
}

function returnsValues(numbers: number[], target: number): number[] {
  const seen = new Set<number>();
  for (const value of numbers) {
    if (seen.has(target - value)) return [target - value, value];
    seen.add(value);
  }
  return [];
}

function needsDifferentValues(numbers: number[], target: number): number[] {
  let left = 0;
  let right = numbers.length - 1;
  while (numbers[left] < numbers[right]) {
    const sum = numbers[left] + numbers[right];
    if (sum === target) return [left + 1, right + 1];
    if (sum < target) left++;
    else right--;
  }
  return [];
}

function partnerStartsAtOne(numbers: number[], target: number): number[] {
  for (const [index, value] of numbers.entries()) {
    const partner = numbers.indexOf(target - value, 1);
    if (partner !== -1) return [index + 1, partner + 1];
  }
  return [];
}

function searchesTheWholeArray(numbers: number[], target: number): number[] {
  for (const [index, value] of numbers.entries()) {
    let low = 0;
    let high = numbers.length - 1;
    while (low <= high) {
      const middle = Math.floor((low + high) / 2);
      const sum = value + numbers[middle];
      if (sum === target) return [index + 1, middle + 1];
      if (sum < target) low = middle + 1;
      else high = middle - 1;
    }
  }
  return [];
}

export default mistakes([
  {
    flaw: 'counts the positions from 0',
    verdict: 'wrong-answer',
    solution: countsFromZero,
  },
  {
    flaw: 'uses one position twice when the pair is two equal values',
    verdict: 'wrong-answer',
    solution: pairsWithItself,
  },
  {
    flaw: 'ignores values above the target, although a negative partner can make up for them',
    verdict: 'wrong-answer',
    solution: skipsLargeValues,
  },
  {
    flaw: 'returns the two values instead of their positions',
    verdict: 'wrong-answer',
    solution: returnsValues,
  },
  {
    flaw: 'finds no pair when the two values are equal',
    verdict: 'wrong-answer',
    solution: needsDifferentValues,
  },
  {
    flaw: 'can pair a value with itself at any position except the first',
    verdict: 'wrong-answer',
    solution: partnerStartsAtOne,
  },
  {
    flaw: "searches the whole array for a value's partner, and so can find that value itself",
    verdict: 'wrong-answer',
    solution: searchesTheWholeArray,
  },
]);
