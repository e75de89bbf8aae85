import { mistakes } from 'interview-kata/spec';

function triesOneOffset(s: string, words: string[]): number[] {
  const width = words[0].length;
  const needed = new Map<string, number>();
  for (const word of words) needed.set(word, (needed.get(word) ?? 0) + 1);

  const starts: number[] = [];
  for (let offset = 0; offset < 1; offset++) {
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

function missesTheEnd(s: string, words: string[]): number[] {
  const width = words[0].length;
  const needed = new Map<string, number>();
  for (const word of words) needed.set(word, (needed.get(word) ?? 0) + 1);

  const starts: number[] = [];
  for (let offset = 0; offset < width; offset++) {
    const inWindow = new Map<string, number>();
    let left = offset;
    for (let right = offset + width; right < s.length; right += width) {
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

function ignoresCounts(s: string, words: string[]): number[] {
  const width = words[0].length;
  const needed = new Set(words);
  const starts: number[] = [];
  for (let start = 0; start + words.length * width <= s.length; start++) {
    const found = new Set(words.map((_, i) => s.slice(start + i * width, start + (i + 1) * width)));
    if (found.size === needed.size && [...found].every((it) => needed.has(it))) starts.push(start);
  }
  return starts;
}

export default mistakes([
  {
    flaw: 'looks only at indices that are multiples of the length of a word',
    verdict: 'wrong-answer',
    solution: triesOneOffset,
  },
  {
    flaw: 'misses a concatenation that ends at the last character',
    verdict: 'wrong-answer',
    solution: missesTheEnd,
  },
  {
    flaw: 'checks which words occur, but not how often each one does',
    verdict: 'wrong-answer',
    solution: ignoresCounts,
  },
]);
