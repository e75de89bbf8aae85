/**
 * For each offset within a word, slide a window over s one word at a time. The window never holds a
 * word more often than it is needed.
 *
 * Time O((n + k) · w), space O(k · w) besides the answer, for k words of length w.
 */
export function findSubstring(s: string, words: string[]): number[] {
  const width = words[0].length;
  const needed = new Map<string, number>();
  for (const word of words) needed.set(word, (needed.get(word) ?? 0) + 1);

  const starts: number[] = [];
  for (let offset = 0; offset < width; offset++) {
    const inWindow = new Map<string, number>();
    let left = offset;
    for (let right = offset + width; right <= s.length; right += width) {
      const word = s.slice(right - width, right);
      const limit = needed.get(word);
      if (limit === undefined) {
        inWindow.clear();
        left = right;
        continue;
      }
      inWindow.set(word, (inWindow.get(word) ?? 0) + 1);
      while (inWindow.get(word)! > limit) {
        const dropped = s.slice(left, left + width);
        inWindow.set(dropped, inWindow.get(dropped)! - 1);
        left += width;
      }
      if (right - left === words.length * width) starts.push(left);
    }
  }
  return starts;
}
