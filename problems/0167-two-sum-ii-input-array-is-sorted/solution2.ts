/**
 * Start at both ends. A sum that is too small rules out the left value, and one that is too large
 * rules out the right value.
 *
 * Time O(n), space O(1).
 */
export function twoSum(numbers: number[], target: number): number[] {
  let left = 0;
  let right = numbers.length - 1;
  while (left < right) {
    const sum = numbers[left] + numbers[right];
    if (sum === target) return [left + 1, right + 1];
    if (sum < target) left++;
    else right--;
  }
  return [];
}
