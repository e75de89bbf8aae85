/**
 * Each zero needs a factor 5, so count the fives in every multiple of 5 up to n.
 *
 * Time O(n), space O(1).
 */
export function trailingZeroes(n: number): number {
  let fives = 0;
  for (let multiple = 5; multiple <= n; multiple += 5) {
    for (let rest = multiple; rest % 5 === 0; rest /= 5) fives++;
  }
  return fives;
}
