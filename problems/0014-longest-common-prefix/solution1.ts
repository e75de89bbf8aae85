/**
 * In sorted order, whatever the first and the last string share, all the others share too.
 *
 * Time O(m · n log n), space O(n), for n strings of at most m letters.
 */
export function longestCommonPrefix(strs: string[]): string {
  const sorted = strs.toSorted();
  const first = sorted[0];
  const last = sorted[sorted.length - 1];
  let length = 0;
  while (length < first.length && first[length] === last[length]) length++;
  return first.slice(0, length);
}
