/**
 * Collect words until the next does not fit. Then hand out the spaces one by one, going round the
 * gaps from the left.
 *
 * Time O(L · w), space O(w) besides the answer, for an answer of L lines of width w.
 */
export function fullJustify(words: string[], maxWidth: number): string[] {
  const lines: string[] = [];
  let line: string[] = [];
  let letters = 0;
  for (const word of words) {
    // With this word, the line would have line.length gaps.
    if (letters + line.length + word.length > maxWidth) {
      // A single word gets all the spaces after it.
      const gaps = Math.max(1, line.length - 1);
      for (let space = 0; space < maxWidth - letters; space++) line[space % gaps] += ' ';
      lines.push(line.join(''));
      line = [];
      letters = 0;
    }
    line.push(word);
    letters += word.length;
  }
  lines.push(line.join(' ').padEnd(maxWidth));
  return lines;
}
