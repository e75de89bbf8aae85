/**
 * Count the values. Choose the two smaller values of a triplet, and look the third up.
 *
 * Time O(n²), space O(n) besides the answer.
 */
export function threeSum(nums: number[]): number[][] {
  const counts = new Map<number, number>();
  for (const value of nums) counts.set(value, (counts.get(value) ?? 0) + 1);
  const values = [...counts.keys()].sort((a, b) => a - b);
  const hasEnoughCopies = (triplet: number[]): boolean =>
    triplet.every(
      (value) => triplet.filter((other) => other === value).length <= counts.get(value)!,
    );

  const triplets: number[][] = [];
  for (let first = 0; first < values.length; first++) {
    for (let second = first; second < values.length; second++) {
      const largest = 0 - values[first] - values[second];
      if (largest < values[second]) break;
      if (!counts.has(largest)) continue;
      const triplet = [values[first], values[second], largest];
      if (hasEnoughCopies(triplet)) triplets.push(triplet);
    }
  }
  return triplets;
}
