/**
 * Choose the numbers in rising order, and only where enough larger numbers are left to finish.
 *
 * Time O(k · C(n, k)), space O(k) besides the answer, where C(n, k) is the number of
 * combinations.
 */
export function combine(n: number, k: number): number[][] {
  const combinations: number[][] = [];
  const chosen: number[] = [];

  function extend(start: number): void {
    const missing = k - chosen.length;
    if (missing === 0) {
      combinations.push([...chosen]);
      return;
    }
    for (let value = start; value <= n - missing + 1; value++) {
      chosen.push(value);
      extend(value + 1);
      chosen.pop();
    }
  }

  extend(1);
  return combinations;
}
