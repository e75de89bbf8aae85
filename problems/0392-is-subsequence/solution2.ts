/**
 * List where each letter occurs in `t`, and find each next match by binary search. The lists can
 * be reused when many strings are tested against one `t`.
 *
 * Time O(n + m log n), space O(n), where m is the length of `s` and n is the length of `t`.
 */
export function isSubsequence(s: string, t: string): boolean {
  const indicesOf = new Map<string, number[]>();
  for (let index = 0; index < t.length; index++) {
    if (!indicesOf.has(t[index])) indicesOf.set(t[index], []);
    indicesOf.get(t[index])!.push(index);
  }

  let previous = -1;
  for (const letter of s) {
    const next = firstGreater(indicesOf.get(letter) ?? [], previous);
    if (next === undefined) return false;
    previous = next;
  }
  return true;
}

function firstGreater(sorted: number[], target: number): number | undefined {
  let low = 0;
  let high = sorted.length;
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    if (sorted[middle] <= target) low = middle + 1;
    else high = middle;
  }
  return sorted[low];
}
