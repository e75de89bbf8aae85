/**
 * Two pointers: one stays at the start of a range, and the other moves on until a gap.
 *
 * Time O(n), space O(1) besides the answer.
 */
export function summaryRanges(nums: number[]): string[] {
  const ranges: string[] = [];
  let start = 0;
  while (start < nums.length) {
    let end = start;
    while (end + 1 < nums.length && nums[end + 1] === nums[end] + 1) end++;
    ranges.push(start === end ? `${nums[start]}` : `${nums[start]}->${nums[end]}`);
    start = end + 1;
  }
  return ranges;
}
