/**
 * The prefix sums rise, so for each start a binary search finds the first end that reaches the
 * target.
 *
 * Time O(n log n), space O(n).
 */
export function minSubArrayLen(target: number, nums: number[]): number {
  const prefix = [0];
  for (const value of nums) prefix.push(prefix[prefix.length - 1] + value);

  let shortest = Infinity;
  for (let start = 0; start < nums.length; start++) {
    let low = start + 1;
    let high = prefix.length;
    while (low < high) {
      const middle = Math.floor((low + high) / 2);
      if (prefix[middle] - prefix[start] < target) low = middle + 1;
      else high = middle;
    }
    if (low < prefix.length) shortest = Math.min(shortest, low - start);
  }
  return shortest === Infinity ? 0 : shortest;
}
