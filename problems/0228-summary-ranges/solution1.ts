/**
 * A value starts a range if the integer before it is missing from a hash set of the values.
 *
 * Time O(n), space O(n).
 */
export function summaryRanges(nums: number[]): string[] {
  const values = new Set(nums);
  const ranges: string[] = [];
  for (const first of nums) {
    if (values.has(first - 1)) continue;
    let last = first;
    while (values.has(last + 1)) last++;
    ranges.push(first === last ? `${first}` : `${first}->${last}`);
  }
  return ranges;
}
