/**
 * If some window of one length covers t, so does one of every greater length: binary search for
 * the least.
 *
 * Time O((m + n) log m) for s of length m and t of length n, space O(1) besides the answer.
 */
export function minWindow(s: string, t: string): string {
  let best = '';
  let low = t.length;
  let high = s.length;
  while (low <= high) {
    const length = Math.floor((low + high) / 2);
    const start = findCover(s, t, length);
    if (start === -1) {
      low = length + 1;
    } else {
      best = s.slice(start, start + length);
      high = length - 1;
    }
  }
  return best;
}

/** Where the first covering window of at most this length starts, or -1. */
function findCover(s: string, t: string, length: number): number {
  const needed = new Int32Array(128);
  for (const letter of t) needed[letter.charCodeAt(0)]++;
  let missing = t.length;
  for (let end = 0; end < s.length; end++) {
    if (needed[s.charCodeAt(end)]-- > 0) missing--;
    if (end >= length && ++needed[s.charCodeAt(end - length)] > 0) missing++;
    if (missing === 0) return Math.max(0, end - length + 1);
  }
  return -1;
}
