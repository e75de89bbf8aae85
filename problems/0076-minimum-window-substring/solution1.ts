/**
 * From each start, read on until t is covered.
 *
 * Time O(m · (m + n)) for s of length m and t of length n, space O(1) besides the answer.
 */
export function minWindow(s: string, t: string): string {
  let best = '';
  for (let start = 0; start < s.length; start++) {
    const needed = new Map<string, number>();
    for (const letter of t) needed.set(letter, (needed.get(letter) ?? 0) + 1);

    let end = start;
    while (end < s.length && needed.size > 0) {
      const letter = s[end++];
      const count = needed.get(letter) ?? 0;
      if (count > 1) needed.set(letter, count - 1);
      else needed.delete(letter);
    }
    if (needed.size === 0 && (best === '' || end - start < best.length)) best = s.slice(start, end);
  }
  return best;
}
