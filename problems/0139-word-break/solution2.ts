/**
 * A prefix can be cut into words if it ends with a word and the part before that word can be cut.
 * Look back no further than the length of the longest word.
 *
 * Time O(n · L² + w · L), space O(n + w), for w words of up to L letters.
 */
export function wordBreak(s: string, wordDict: string[]): boolean {
  const words = new Set(wordDict);
  const longest = Math.max(...wordDict.map((word) => word.length));
  const canBreak = new Array<boolean>(s.length + 1).fill(false);
  canBreak[0] = true;
  for (let end = 1; end <= s.length; end++) {
    for (let start = Math.max(0, end - longest); start < end; start++) {
      if (canBreak[start] && words.has(s.slice(start, end))) {
        canBreak[end] = true;
        break;
      }
    }
  }
  return canBreak[s.length];
}
