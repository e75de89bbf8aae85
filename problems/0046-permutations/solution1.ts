/**
 * Take the numbers one at a time, and put each into every gap of every permutation so far.
 *
 * Time O(n · n!), space O(n · n!).
 */
export function permute(nums: number[]): number[][] {
  let permutations: number[][] = [[]];
  for (const value of nums) {
    const longer: number[][] = [];
    for (const shorter of permutations) {
      for (let gap = 0; gap <= shorter.length; gap++) longer.push(shorter.toSpliced(gap, 0, value));
    }
    permutations = longer;
  }
  return permutations;
}
