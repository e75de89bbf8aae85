/**
 * At each index, read one word after another and take each from a fresh copy of the counts.
 *
 * Time O(n · k · w), space O(k + w) besides the answer, for k words of length w.
 */
export function findSubstring(s: string, words: string[]): number[] {
  const width = words[0].length;
  const needed = new Map<string, number>();
  for (const word of words) needed.set(word, (needed.get(word) ?? 0) + 1);

  const starts: number[] = [];
  for (let start = 0; start + words.length * width <= s.length; start++) {
    const unused = new Map(needed);
    let matched = 0;
    while (matched < words.length) {
      const word = s.slice(start + matched * width, start + (matched + 1) * width);
      const count = unused.get(word) ?? 0;
      if (count === 0) break;
      unused.set(word, count - 1);
      matched++;
    }
    if (matched === words.length) starts.push(start);
  }
  return starts;
}
