/**
 * For each distinct value, extend every subset so far with one copy, two copies, and so on.
 *
 * Time O(n · 2^n), space O(n) besides the answer.
 */
export function subsetsWithDup(nums: number[]): number[][] {
  const counts = new Map<number, number>();
  for (const value of nums) counts.set(value, (counts.get(value) ?? 0) + 1);

  const subsets: number[][] = [[]];
  for (const [value, count] of counts) {
    const known = subsets.length;
    for (let index = 0; index < known; index++) {
      let subset = subsets[index];
      for (let copies = 1; copies <= count; copies++) {
        subset = [...subset, value];
        subsets.push(subset);
      }
    }
  }
  return subsets;
}
