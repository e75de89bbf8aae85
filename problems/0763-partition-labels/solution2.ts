/**
 * A part must run to the last place of every letter in it. Cut as soon as the scan gets that far.
 *
 * Time O(n), space O(1): there are at most 26 letters.
 */
export function partitionLabels(s: string): number[] {
  const lastIndex: Record<string, number> = {};
  for (let index = 0; index < s.length; index++) lastIndex[s[index]] = index;

  const lengths: number[] = [];
  let start = 0;
  let end = 0;
  for (let index = 0; index < s.length; index++) {
    end = Math.max(end, lastIndex[s[index]]);
    if (index === end) {
      lengths.push(end - start + 1);
      start = end + 1;
    }
  }
  return lengths;
}
