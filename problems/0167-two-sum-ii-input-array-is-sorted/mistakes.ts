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
]);
