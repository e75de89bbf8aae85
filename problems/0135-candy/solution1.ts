/**
 * Give everyone one sweet, and mend broken rules until none is left.
 *
 * Time O(n²), space O(n).
 */
export function candy(ratings: number[]): number {
  const sweets = new Array<number>(ratings.length).fill(1);
  let changed = true;
  while (changed) {
    changed = false;
    for (let i = 1; i < ratings.length; i++) {
      if (ratings[i] === ratings[i - 1]) continue;
      const [higher, lower] = ratings[i] > ratings[i - 1] ? [i, i - 1] : [i - 1, i];
      if (sweets[higher] <= sweets[lower]) {
        sweets[higher] = sweets[lower] + 1;
        changed = true;
      }
    }
  }
  return sweets.reduce((sum, count) => sum + count);
}
