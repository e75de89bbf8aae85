/**
 * Find the words of each line, then compute the width of each gap by division with remainder.
 *
 * Time O(L · w), space O(w) besides the answer, for an answer of L lines of width w.
 */
export function fullJustify(words: string[], maxWidth: number): string[] {
  const lines: string[] = [];
  let start = 0;
  while (start < words.length) {
    const end = endOfLine(words, start, maxWidth);
    const line = words.slice(start, end);
    const isLeftAligned = end === words.length || line.length === 1;
    lines.push(isLeftAligned ? line.join(' ').padEnd(maxWidth) : justify(line, maxWidth));
    start = end;
  }
  return lines;
}

/** The index after the last word that fits on the line. */
function endOfLine(words: string[], start: number, maxWidth: number): number {
  let width = words[start].length;
  let end = start + 1;
  while (end < words.length && width + 1 + words[end].length <= maxWidth) {
    width += 1 + words[end].length;
    end++;
  }
  return end;
}

function justify(line: string[], maxWidth: number): string {
  const gaps = line.length - 1;
  const spaces = maxWidth - line.join('').length;
  const narrowWidth = Math.floor(spaces / gaps);
  const wideGaps = spaces % gaps;
  let text = line[0];
  for (let gap = 0; gap < gaps; gap++) {
    text += ' '.repeat(gap < wideGaps ? narrowWidth + 1 : narrowWidth) + line[gap + 1];
  }
  return text;
}
