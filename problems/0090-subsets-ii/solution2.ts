/**
 * Sort, and take or leave each value. Leaving one out also leaves out its later copies.
 *
 * Time O(n · 2^n), space O(n) besides the answer.
 */
export function subsetsWithDup(nums: number[]): number[][] {
  const values = nums.toSorted((a, b) => a - b);
  const subsets: number[][] = [];
  const chosen: number[] = [];

  function decide(index: number): void {
    if (index === values.length) {
      subsets.push([...chosen]);
      return;
    }
    chosen.push(values[index]);
    decide(index + 1);
    chosen.pop();

    let next = index + 1;
    while (next < values.length && values[next] === values[index]) next++;
    decide(next);
  }

  decide(0);
  return subsets;
}
