/**
 * For each value, binary search the values after it for its partner.
 *
 * Time O(n log n), space O(1).
 */
export function twoSum(numbers: number[], target: number): number[] {
  for (let first = 0; first < numbers.length; first++) {
    const partner = target - numbers[first];
    let low = first + 1;
    let high = numbers.length - 1;
    while (low <= high) {
      const middle = Math.floor((low + high) / 2);
      if (numbers[middle] === partner) return [first + 1, middle + 1];
      if (numbers[middle] < partner) low = middle + 1;
      else high = middle - 1;
    }
  }
  return [];
}
